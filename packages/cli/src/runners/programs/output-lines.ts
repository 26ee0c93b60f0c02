import type { Readable } from "node:stream";
import { encodingOf } from "@parlour/core/internal";
import { LineCutter } from "../../files/lines.ts";

const LONGEST_LINE = 2 ** 20;
const TOO_LONG = "It printed a line of more than 1 MB.";
const NOT_TEXT = "It printed a line that is not valid text. Its output must be UTF-8 or UTF-16.";

/** Reads a program's output as a file is read, line by line, until the first fault. */
export function followLines(
  stream: Readable,
  onLine: (line: string) => void,
  onFault: (why: string) => void,
): void {
  let start = Buffer.alloc(0);
  let cutter: LineCutter | undefined;

  function take(lines: ReturnType<LineCutter["end"]>): void {
    for (const line of lines) {
      if ("refusal" in line) onFault(NOT_TEXT);
      else if (Buffer.byteLength(line.text) > LONGEST_LINE) onFault(TOO_LONG);
      else onLine(line.text);
    }
  }

  stream.on("data", (chunk: Buffer) => {
    if (cutter && cutter.unfinishedBytes > LONGEST_LINE) return;
    const bytes = cutter ? chunk : (start = Buffer.concat([start, chunk]));
    // It takes two bytes to tell the encoding.
    if (!cutter && bytes.length < 2) return;
    cutter ??= new LineCutter("A program's output", encodingOf(bytes), true);
    take(cutter.add(bytes));
    if (cutter.unfinishedBytes > LONGEST_LINE) onFault(TOO_LONG);
  });
  stream.on("end", () => {
    if (cutter) take(cutter.end());
  });
}
