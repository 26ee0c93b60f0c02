import type { Readable } from "node:stream";
import { stripVTControlCharacters, TextDecoder } from "node:util";
import { at } from "@parlour/core";
import { encodingOf } from "@parlour/core/internal";
import { printable } from "../../terminal/text.ts";

/** In characters, for each `PERIOD` of milliseconds. */
const ALLOWANCE = 1_000_000;
const PERIOD = 10_000;
const LONGEST_LINE = 10_000;

/** Shows a program's standard error under its name. It always reads, and leaves out what is past an allowance. */
export class ErrorLog {
  readonly #show: (line: string) => void;
  #name: string | undefined;
  /** What came before there was a name. */
  readonly #waiting: string[] = [];
  #spent = 0;
  #periodEnds = 0;
  #isOverspent = false;

  constructor(show: (line: string) => void) {
    this.#show = show;
  }

  /** The last thing that it printed before it had a name, which for a program that failed to load is often the cause. */
  get lastWords(): string | undefined {
    return this.#waiting.findLast((line) => line.trim() !== "" && !line.startsWith("("));
  }

  /** Only the first name counts. */
  showUnder(name: string): void {
    this.#name ??= name;
    for (const line of this.#waiting.splice(0)) this.#add(line);
  }

  /** Shows a remark of ours on the program, whatever its allowance. */
  note(remark: string): void {
    this.#add(`(${remark})`);
  }

  follow(stream: Readable): void {
    let unfinished = "";
    let decoder: TextDecoder | undefined;
    stream.on("data", (bytes: Buffer) => {
      decoder ??= new TextDecoder(encodingOf(bytes));
      const text = decoder.decode(bytes, { stream: true });
      if (!this.#admits(text)) return;
      const lines = (unfinished + text).split(/\r?\n/);
      // A line that never ends is shown in pieces.
      unfinished = at(lines, lines.length - 1).length > LONGEST_LINE ? "" : (lines.pop() ?? "");
      for (const line of lines) this.#add(line);
    });
    stream.on("end", () => {
      if (unfinished !== "") this.#add(unfinished);
    });
  }

  #admits({ length }: string): boolean {
    const now = performance.now();
    if (now > this.#periodEnds) [this.#spent, this.#periodEnds, this.#isOverspent] = [0, now + PERIOD, false];
    if (this.#spent < ALLOWANCE) {
      this.#spent += length;
      return true;
    }
    if (!this.#isOverspent) this.note("It prints too much, so some is left out.");
    this.#isOverspent = true;
    return false;
  }

  #add(line: string): void {
    if (this.#name === undefined) {
      this.#waiting.push(line);
    } else {
      this.#spent += this.#name.length;
      this.#show(printable(`${this.#name}: ${stripVTControlCharacters(line).replaceAll("\t", "    ")}`));
    }
  }
}
