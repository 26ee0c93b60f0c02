import { createReadStream } from "node:fs";
import { messageOf } from "@parlour/core/internal/basics";
import { DataError } from "../failures/failures.ts";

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

/** Streams a file, or standard input for "-". The first chunk is long enough to show the encoding. */
export async function* readChunks(path: string): AsyncGenerator<Buffer, void> {
  let start: Buffer | null = Buffer.alloc(0);
  try {
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      const bytes: Buffer = start ? Buffer.concat([start, chunk]) : chunk;
      // One byte of a byte-order mark doesn't tell which it is, but a lone newline must be answered at once.
      start = start && bytes.length === 1 && bytes.readUInt8() >= 0xfe ? bytes : null;
      if (!start) yield bytes;
    }
  } catch (error) {
    throw fileProblem(path, error);
  }
  if (start?.length) yield start;
}
