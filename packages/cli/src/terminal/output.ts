import { setImmediate } from "node:timers/promises";
import picocolors from "picocolors";
import type { Colours } from "./screens/screen.ts";
import { printable, rowsTaken, wrap } from "./text.ts";

const USUAL_WIDTH = 80;
const USUAL_HEIGHT = 24;
const WRITES_BETWEEN_BREATHS = 256;

/** Rubs out the cursor's row and all below it. From the first column of the top row, tmux would keep a copy in its scrollback. */
export const RUB_OUT = "\r\x1b[2K\x1b[C\x1b[J\r";

export function cursorUp(rows: number): string {
  return rows > 0 ? `\x1b[${rows}A` : "";
}

/** Standard output or standard error. Only a terminal gets colours, wrapping and cursor codes. */
export class Output {
  readonly stream: NodeJS.WriteStream;
  readonly isTerminal: boolean;
  readonly colours: Colours;
  /** The rows of the last `redraw`, if nothing has been written since. */
  #redrawn: readonly string[] = [];
  #writes = 0;
  /** Once a write has failed, as when the reader has gone, the rest is dropped. */
  #isBroken = false;
  #held: { text: string; readonly hurry: () => void } | null = null;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
    this.isTerminal = (stream.isTTY as boolean | undefined) === true && process.env.TERM !== "dumb";
    this.colours = picocolors.createColors(this.isTerminal && !process.env.NO_COLOR);
    stream.on("error", () => (this.#isBroken = true));
  }

  get width(): number {
    return (this.isTerminal && this.stream.columns) || USUAL_WIDTH;
  }

  get height(): number {
    return (this.isTerminal && this.stream.rows) || USUAL_HEIGHT;
  }

  write(text: string): void {
    this.#redrawn = [];
    this.#writes++;
    if (this.#held) this.#held.text += text;
    else if (!this.#isBroken) this.stream.write(text);
  }

  /** Keeps back all that is written until `release`. Calling `hurry` must bring that about at once. */
  hold(hurry: () => void): void {
    this.#held ??= { text: "", hurry };
  }

  release(): void {
    if (this.#held?.text && !this.#isBroken) this.stream.write(this.#held.text);
    this.#held = null;
  }

  /** Call before anything else writes to the stream, or before a wait that no timer can interrupt. */
  flush(): void {
    this.#redrawn = [];
    this.#held?.hurry();
  }

  /** Prints lines of our own making, which may have colours. */
  print(lines: readonly string[]): void {
    if (lines.length > 0) this.write(`${this.#fitted(lines).join("\n")}\n`);
  }

  /** Prints a sentence that may hold text from outside. */
  say(sentence: string, style: (text: string) => string = String): void {
    this.print([style(printable(sentence))]);
  }

  /** In a terminal, prints over what the last call printed. With no lines it only rubs that out. */
  redraw(lines: readonly string[]): void {
    // The cursor can't go back above the top of the window.
    const rows = this.#fitted(lines).slice(0, Math.max(1, this.height - 1));
    const up = cursorUp(rowsTaken(this.#redrawn, this.width));
    this.write(`${up}\r${rows.map((row) => `\x1b[2K${row}\n`).join("")}${RUB_OUT}`);
    this.#redrawn = rows;
  }

  /** In a terminal, empties the window and its scrollback. */
  clear(): void {
    if (this.isTerminal) this.write("\x1b[H\x1b[2J\x1b[3J");
  }

  /** A long loop awaits this, so that a slow reader holds it back, and Ctrl-C or a closed pipe is noticed. */
  async breathe(): Promise<void> {
    if (this.stream.writableNeedDrain) await this.sent();
    if (++this.#writes < WRITES_BETWEEN_BREATHS) return;
    this.#writes = 0;
    await setImmediate();
  }

  /** Settles when all that was written has been taken, or never can be. */
  async sent(): Promise<void> {
    if (this.stream.writableLength > 0 && !this.#isBroken)
      await new Promise((resolve) => this.stream.write("", resolve));
  }

  #fitted(lines: readonly string[]): readonly string[] {
    return this.isTerminal ? lines.flatMap((line) => wrap(line, this.width)) : lines;
  }
}

export const stdout = new Output(process.stdout);
export const stderr = new Output(process.stderr);
