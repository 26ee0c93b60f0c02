import type { Readable } from "node:stream";
import { linesIn, LineTooLong } from "../../terminal/lines.ts";

const LONGEST_LINE = 2 ** 20;
const TOO_LONG = "It printed a line of more than 1 MB.";
const NOT_TEXT =
  "It printed a line that is not valid text. Its output must be UTF-8, or UTF-16 with a byte-order mark.";

/** Reads a program's output as a file is read, line by line. */
export async function followLines(
  stream: Readable,
  onLine: (line: string) => void,
  onFault: (why: string) => void,
): Promise<void> {
  try {
    for await (const line of linesIn(stream, { longest: LONGEST_LINE })) {
      if ("refusal" in line) onFault(NOT_TEXT);
      else onLine(line.text);
    }
  } catch (error) {
    // Any other error is the pipe's closing, and how the program ended says more.
    if (error instanceof LineTooLong) onFault(TOO_LONG);
  }
}
