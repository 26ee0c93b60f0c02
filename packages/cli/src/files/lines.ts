import { LIMITS } from "@parlour/core";
import { SIZE_LIMIT } from "@parlour/core/internal";
import { DataError } from "../terminal/errors.ts";
import { linesIn, LineTooLong, type Line } from "../terminal/lines.ts";
import { fileName, readChunks } from "./bytes.ts";

/** Streams the lines that aren't blank, from a file or standard input for "-", and throws at one that isn't text. */
export async function* readFilledLines(path: string, mostBytes = Infinity): AsyncGenerator<Line, void> {
  const faultAt = (number: number, problem: string): DataError =>
    new DataError(`${fileName(path)}, line ${number}: ${problem}`);
  try {
    for await (const line of linesIn(readChunks(path, mostBytes), {
      longest: LIMITS.recordBytes,
      skipsBlanks: true,
    })) {
      if ("refusal" in line) throw faultAt(line.number, line.refusal);
      yield line;
    }
  } catch (error) {
    throw error instanceof LineTooLong
      ? faultAt(error.number, `the line is longer than ${SIZE_LIMIT}.`)
      : error;
  }
}
