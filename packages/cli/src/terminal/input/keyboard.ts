import { emitKeypressEvents, type Key } from "node:readline";
import { wordFor } from "./answers.ts";
import type { Input, LineKeys, Shortcuts } from "./input.ts";
import { interrupt } from "../interrupt.ts";
import { LineEditor } from "./line-editor.ts";
import type { Output } from "../output.ts";
import { isControl, nameOf, shortcutName, WordTail, type Press } from "./press.ts";

interface Shortcut {
  readonly answer: string;
  /** The same in the reader's language. */
  readonly shown: string;
}

/** A terminal in raw mode. Every key goes through one queue, so none typed ahead is lost between prompts. */
export class Keyboard implements Input {
  readonly hasKeys = true;
  readonly #output: Output;
  readonly #presses: Press[] = [];
  readonly #tail = new WordTail();
  #hasEnded = false;
  #isWithdrawn = false;
  #followsReturn = false;
  #wake: (() => void) | undefined;
  /** The question that is open, which is drawn again after a resize or Ctrl-Z. */
  #question: { draw(): void; forget?(): void } | undefined;

  constructor(output: Output) {
    this.#output = output;
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", this.#onKeypress).resume();
    // A terminal that has hung up gives errors.
    process.stdin.on("end", this.#onEnd).on("error", this.#onEnd);
    output.stream.on("resize", this.#onResize);
  }

  async line(prompt: string, keys: LineKeys = {}): Promise<string | null> {
    const { rewrite, typed } = keys;
    this.#output.flush();
    const editor = (this.#question = new LineEditor(this.#output, prompt));
    if (typed) editor.replace(typed);
    let shortcut: Shortcut | undefined;
    while (editor.entered === undefined) {
      // A paste is drawn once, not for each of its keys.
      if (this.#presses.length === 0) editor.draw();
      const press = await this.#nextPress();
      if (!press || (isControl(press, "d") && editor.line === "")) break;
      shortcut = editor.line === "" ? this.#useShortcut(press, keys) : undefined;
      const line = shortcut ? `${shortcut.shown}\r` : rewrite?.(shortcutName(press), editor.line);
      if (line === undefined) editor.press(press.text ?? "", press.key);
      else editor.replace(line);
    }
    editor.draw();
    this.#closeQuestion();
    this.#output.write("\n");
    return shortcut?.answer ?? editor.entered ?? null;
  }

  async key(lines: readonly string[], shortcuts?: Shortcuts): Promise<string | null> {
    this.#question = {
      draw: () => {
        this.#output.redraw(lines);
      },
    };
    this.#question.draw();
    let press = await this.#nextPress();
    while (press?.key.ctrl && !isControl(press, "d")) press = await this.#nextPress();
    this.#closeQuestion();
    if (this.#hasEnded ? !press : press?.key.ctrl) return null;
    this.#output.redraw([]);
    if (!press) return null;
    return this.#useShortcut(press, { shortcuts })?.answer ?? nameOf(press);
  }

  async pause(milliseconds: number): Promise<void> {
    const timer = setTimeout(() => this.#wake?.(), milliseconds);
    if (this.#presses.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    clearTimeout(timer);
  }

  async dropKeys(milliseconds: number, stopsAt: (key: string) => boolean): Promise<string | null> {
    this.#output.flush();
    // It counts as a question, so that it can be withdrawn.
    this.#question = { draw: () => undefined };
    let keys: string[];
    do {
      await this.pause(milliseconds);
      keys = this.#presses.splice(0).map(nameOf);
    } while (keys.length > 0 && !keys.some(stopsAt) && !this.#isWithdrawn);
    const answer = keys.find(stopsAt) ?? (this.#isWithdrawn ? null : "");
    this.#closeQuestion();
    return answer;
  }

  takeKey(): string | undefined {
    const press = this.#presses.shift();
    return press && nameOf(press);
  }

  withdraw(): boolean {
    if (!this.#question) return false;
    this.#isWithdrawn = true;
    this.#wake?.();
    return true;
  }

  async released<Result>(work: () => Promise<Result>): Promise<Result> {
    process.stdin.setRawMode(false);
    try {
      return await work();
    } finally {
      process.stdin.setRawMode(true);
    }
  }

  close(): void {
    this.#output.stream.off("resize", this.#onResize);
    process.stdin.off("keypress", this.#onKeypress).off("end", this.#onEnd).pause();
    if (!this.#hasEnded) process.stdin.setRawMode(false);
  }

  /** Raw mode turns Ctrl-C and Ctrl-Z into plain keys, so their usual work is done here. */
  readonly #onKeypress = (text: string | undefined, key: Key): void => {
    const press = { text, key, time: performance.now() };
    // A pasted CR LF is one Enter.
    const isSecondHalf = this.#followsReturn && text === "\n";
    this.#followsReturn = text === "\r";
    if (isSecondHalf) return;
    if (isControl(press, "c")) {
      this.#output.write("\n");
      interrupt("SIGINT");
    } else if (isControl(press, "z")) {
      this.#suspend();
    } else if (!this.#isTail(press)) {
      this.#presses.push(press);
      this.#wake?.();
    }
  };

  readonly #onEnd = (): void => {
    this.#hasEnded = true;
    this.#wake?.();
  };

  readonly #onResize = (): void => this.#question?.draw();

  /** The answer that a key gives by itself, if it does. */
  #useShortcut(press: Press, { shortcuts = {}, echo }: LineKeys): Shortcut | undefined {
    const name = shortcutName(press);
    const words = [shortcuts[name] ?? []].flat();
    const [answer] = words;
    if (answer === undefined) return undefined;
    const shown = echo?.(answer) ?? wordFor(answer);
    if (name.length === 1) {
      this.#tail.begin(name, [...words, shown], press.time);
      while (this.#presses[0] && this.#isTail(this.#presses[0])) this.#presses.shift();
    }
    return { answer, shown };
  }

  #isTail({ text = "", time }: Press): boolean {
    return this.#tail.takes(text, time);
  }

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#output.write("\n");
    process.stdin.setRawMode(false);
    // The whole process group, as the terminal would: a launcher such as npx must stop too. It returns on `fg`.
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    this.#question?.forget?.();
    this.#question?.draw();
  }

  /** A withdrawal that came as the question was being answered mustn't end the next one. */
  #closeQuestion(): void {
    this.#question = undefined;
    this.#isWithdrawn = false;
  }

  async #nextPress(): Promise<Press | undefined> {
    while (this.#presses.length === 0 && !this.#hasEnded && !this.#isWithdrawn)
      await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#isWithdrawn = false;
    return this.#presses.shift();
  }
}
