import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import { LIMITS } from "@parlour/core";
import { messageOf } from "@parlour/core/internal/basics";
import { encodingOf, SIZE_LIMIT } from "@parlour/core/internal/engine";
import { DataError } from "../failures/failures.ts";

export interface Line {
  readonly text: string;
  /** Counts from 1, blank lines included. */
  readonly number: number;
}

export const STANDARD_INPUT = "-";

const FILE_PROBLEMS = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EISDIR", "it is a folder, not a file"],
  ["EACCES", "permission is denied"],
  ["EEXIST", "it exists already, and is never overwritten"],
  ["ENOTDIR", "part of its path is not a folder"],
  ["EFBIG", "it has grown larger than the system allows"],
  ["ENOSPC", "the disk is full"],
  ["EROFS", "the disk is read-only"],
]);

export function fileName(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

export function fileProblem(path: string, error: unknown): DataError {
  const problem = FILE_PROBLEMS.get((error as NodeJS.ErrnoException).code ?? "") ?? messageOf(error);
  return new DataError(`${fileName(path)}: ${problem}.`);
}

/** Streams a file, or standard input for "-", a line at a time: UTF-8 or UTF-16, with any line ending. */
export async function* readLines(path: string): AsyncGenerator<Line, void> {
  let number = 1;
  let unfinished = "";
  let unfinishedBytes = 0;
  let endedInReturn = false;
  for await (const text of decode(path)) {
    // A CRLF may be split between two chunks.
    const pieces = (endedInReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
    if (text !== "") endedInReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      unfinished += piece;
      unfinishedBytes += Buffer.byteLength(piece);
      if (unfinishedBytes > LIMITS.recordBytes) {
        throw new DataError(`${fileName(path)}, line ${number}: the line is longer than ${SIZE_LIMIT}.`);
      }
      if (index === pieces.length - 1) break;
      // Files that were joined end to end have a byte-order mark at each joint.
      yield { text: unfinished.replace(/^\uFEFF/, ""), number: number++ };
      [unfinished, unfinishedBytes] = ["", 0];
    }
  }
  if (unfinished !== "") yield { text: unfinished.replace(/^\uFEFF/, ""), number };
}

async function* decode(path: string): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of (path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      if (decoder) {
        yield decoder.decode(chunk, { stream: true });
        continue;
      }
      start = Buffer.concat([start, chunk]);
      // One byte of a byte-order mark doesn't tell which it is, but a lone newline must be answered at once.
      if (start.length === 1 && start.readUInt8() >= 0xfe) continue;
      decoder = new TextDecoder(encodingOf(start));
      yield decoder.decode(start, { stream: true });
    }
  } catch (error) {
    throw fileProblem(path, error);
  }
  yield decoder ? decoder.decode() : start.toString();
}
