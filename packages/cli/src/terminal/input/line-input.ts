import { setTimeout } from "node:timers/promises";
import { LIMITS } from "@parlour/core";
import { linesIn } from "../lines.ts";
import { localised } from "../language.ts";
import type { Input } from "./input.ts";
import type { Output } from "../output.ts";
import { terminalPhrases } from "./phrases.ts";

/** Answers that come a line at a time, as through a pipe. */
export class LineInput implements Input {
  readonly hasKeys = false;
  readonly #output: Output;
  readonly #lines = linesIn(process.stdin, { longest: LIMITS.recordBytes });
  /** It outlasts a question that is withdrawn, so that no line is lost. */
  #nextLine: ReturnType<ReturnType<typeof linesIn>["next"]> | undefined;
  #withdraw: (() => void) | undefined;

  constructor(output: Output) {
    this.#output = output;
  }

  async line(prompt: string): Promise<string | null> {
    this.#output.write(prompt);
    const withdrawal = new Promise<void>((resolve) => (this.#withdraw = resolve));
    // A pipe can answer faster than the questions are read.
    this.#nextLine ??= this.#output.breathe().then(() => this.#lines.next());
    const read = await Promise.race([this.#nextLine, withdrawal]);
    this.#withdraw = undefined;
    if (read) this.#nextLine = undefined;
    const value = read?.value;
    if (value && "refusal" in value) {
      this.#output.say(localised(terminalPhrases).notText, this.#output.colours.yellow);
      return this.line(prompt);
    }
    // Nothing echoes a piped answer, so the transcript would run on from the prompt.
    if (!process.stdin.isTTY || !value) this.#output.say(value?.text.slice(0, 200) ?? "");
    return value?.text ?? null;
  }

  key(prompt: readonly string[]): Promise<string | null> {
    return this.line(`${prompt.join("\n")} `);
  }

  pause(milliseconds: number): Promise<void> {
    return setTimeout(milliseconds);
  }

  dropKeys(): Promise<string> {
    return Promise.resolve("");
  }

  takeKey(): undefined {
    return undefined;
  }

  withdraw(): boolean {
    this.#withdraw?.();
    return this.#withdraw !== undefined;
  }

  released<Result>(work: () => Promise<Result>): Promise<Result> {
    return work();
  }

  close(): void {
    void this.#lines.return();
  }
}
