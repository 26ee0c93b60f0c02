import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "@parlour/core";
import { messageOf, SIZE_LIMIT } from "@parlour/core/internal";
import { DataError } from "../terminal/errors.ts";
import { localised } from "../terminal/language.ts";
import { withWholeMark } from "../terminal/lines.ts";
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

/** Streams a file, or standard input for "-". The first chunk is long enough to hold a byte-order mark. */
export async function* readChunks(path: string, mostBytes = Infinity): AsyncGenerator<Buffer, void> {
  let size = 0;
  try {
    for await (const chunk of withWholeMark(
      path === STANDARD_INPUT ? process.stdin : createReadStream(path),
    )) {
      size += chunk.length;
      if (size > mostBytes) throw new Error(`it is longer than ${SIZE_LIMIT}`);
      yield chunk;
    }
  } catch (error) {
    throw fileProblem(path, error);
  }
}

/** For a file that can't be read in parts, and so is held to the size of one record. */
export async function readWhole(path: string): Promise<Buffer> {
  return buffer(readChunks(path, LIMITS.recordBytes));
}
