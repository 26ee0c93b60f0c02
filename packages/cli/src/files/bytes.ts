import { createReadStream } from "node:fs";
import { messageOf } from "@parlour/core/internal";
import { DataError } from "../terminal/errors.ts";
import { localised } from "../terminal/language.ts";
import { filePhrases } from "./phrases.ts";

export const STANDARD_INPUT = "-";

export function fileName(path: string): string {
  return path === STANDARD_INPUT ? localised(filePhrases).standardInput : path;
}

export function fileProblem(path: string, error: unknown): DataError {
  const say = localised(filePhrases);
  const known: unknown = Reflect.get(say, (error as NodeJS.ErrnoException).code ?? "");
  return new DataError(say.problem(fileName(path), typeof known === "string" ? known : messageOf(error)));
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
