import { grouped } from "@parlour/core";
import { stderr } from "./output.ts";

// In milliseconds. Work that is soon done shows nothing.
const FIRST_SHOWN_AFTER = 500;
const SHOWN_EVERY = 100;
const BAR_WIDTH = 20;

/** A bar of a given width, and what it means. */
export type Gauge = (done: number, width: number) => { readonly bar: string; readonly text: string };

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

  show(done: number, gauge = this.#shareDone): void {
    const now = performance.now();
    if (!stderr.isTerminal || now < this.#nextDue) return;
    this.#nextDue = now + SHOWN_EVERY;
    this.#isShown = true;
    const { bar, text } = gauge(done, BAR_WIDTH);
    const line =
      text.length + bar.length + 1 < stderr.width ? `${bar} ${text}` : text.slice(0, stderr.width - 1);
    // The cursor stays at the start of the line, so anything else that is printed simply covers it.
    stderr.write(`\x1b[2K${line}\r`);
  }

  clear(): void {
    if (this.#isShown) stderr.write("\r\x1b[2K");
    this.#isShown = false;
  }

  readonly #shareDone: Gauge = (done, width) => {
    const filled = Math.floor((width * done) / this.#total);
    const left = duration(((performance.now() - this.#began) * (this.#total - done)) / done);
    return {
      bar: "█".repeat(filled) + "░".repeat(width - filled),
      text: `${grouped(done)} of ${grouped(this.#total)} ${this.#unit}, about ${left} left`,
    };
  };
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
