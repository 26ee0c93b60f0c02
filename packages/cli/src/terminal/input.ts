import { setTimeout } from "node:timers/promises";
import { readLines } from "../files/lines.ts";
import { Keyboard } from "./keyboard.ts";
import type { Output } from "./output.ts";

/** Where answers come from: a keyboard, or lines through a pipe. Null means that the input has ended. */
export interface Input {
  /** Whether single keys can be read. If not, every answer is a line. */
  readonly hasKeys: boolean;
  /** `shortcuts` maps keys, by name, to what they answer on an empty line. */
  line(prompt: string, shortcuts?: Readonly<Record<string, string>>): Promise<string | null>;
  /**
   * A character, or the name of a key that has none, such as "up". A terminal rubs the prompt out afterwards. The first
   * letter of one of the `words` begins a line instead, so that typing the word isn't taken for so many keys.
   */
  key(prompt: readonly string[], words?: readonly string[]): Promise<string | null>;
  /** Waits, unless a key cuts the wait short. That key stays in the queue for whoever asks next. */
  pause(milliseconds: number): Promise<void>;
  /** Takes a key that is waiting in the queue, if there is one. */
  takeKey(): string | undefined;
  /** Runs `work` with the terminal in its ordinary mode. */
  released<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): void;
}

/** Unless `wantsKeys`, the terminal is left as it is, and nothing is read until a question is asked. */
export function openInput(output: Output, { wantsKeys }: { wantsKeys: boolean }): Input {
  return wantsKeys && process.stdin.isTTY && output.isTerminal ? new Keyboard(output) : new LineInput(output);
}

class LineInput implements Input {
  readonly hasKeys = false;
  readonly #output: Output;
  readonly #lines = readLines("-");

  constructor(output: Output) {
    this.#output = output;
  }

  async line(prompt: string): Promise<string | null> {
    this.#output.write(prompt);
    const { value } = await this.#lines.next();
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

  takeKey(): undefined {
    return undefined;
  }

  released<Result>(work: () => Promise<Result>): Promise<Result> {
    return work();
  }

  close(): void {
    void this.#lines.return();
  }
}
