import { grouped } from "@parlour/core/internal/basics";
import { stderr } from "./output.ts";

// In milliseconds. Work that is soon done shows nothing.
const FIRST_SHOWN_AFTER = 500;
const SHOWN_EVERY = 100;
const BAR_WIDTH = 20;

/** A line on standard error, if that is a terminal, that says how far a long run has come. */
export class Progress {
  readonly #total: number;
  readonly #unit: string;
  readonly #began = performance.now();
  #nextDue = this.#began + FIRST_SHOWN_AFTER;
  #isShown = false;

  constructor(total: number, unit = "games") {
    this.#unit = unit;
    this.#total = total;
  }

  show(done: number): void {
    const now = performance.now();
    if (!stderr.isTerminal || now < this.#nextDue) return;
    this.#nextDue = now + SHOWN_EVERY;
    this.#isShown = true;
    const filled = Math.floor((BAR_WIDTH * done) / this.#total);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    const left = duration(((now - this.#began) * (this.#total - done)) / done);
    const text = `${grouped(done)} of ${grouped(this.#total)} ${this.#unit}, about ${left} left`;
    const line =
      text.length + BAR_WIDTH + 1 < stderr.width ? `${bar} ${text}` : text.slice(0, stderr.width - 1);
    // The cursor stays at the start of the line, so anything else that is printed simply covers it.
    stderr.write(`\x1b[2K${line}\r`);
  }

  clear(): void {
    if (this.#isShown) stderr.write("\r\x1b[2K");
    this.#isShown = false;
  }
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
