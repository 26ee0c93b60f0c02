import { emitKeypressEvents, type Key } from "node:readline";
import type { Input } from "./input.ts";
import { interrupt } from "./interrupt.ts";
import { LineEditor } from "./line-editor.ts";
import type { Output } from "./output.ts";

interface Press {
  readonly text: string | undefined;
  readonly key: Key;
}

/** A terminal in raw mode. Every key goes through one queue, so none typed ahead is lost between prompts. */
export class Keyboard implements Input {
  readonly hasKeys = true;
  readonly #output: Output;
  readonly #presses: Press[] = [];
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

  async line(prompt: string, shortcuts: Readonly<Record<string, string>> = {}): Promise<string | null> {
    this.#output.flush();
    const editor = (this.#question = new LineEditor(this.#output, prompt));
    while (editor.entered === undefined) {
      // A paste is drawn once, not for each of its keys.
      if (this.#presses.length === 0) editor.draw();
      const press = await this.#nextPress();
      if (!press || (isControl(press, "d") && editor.isEmpty)) break;
      const shortcut = editor.isEmpty ? shortcuts[shortcutName(press)] : undefined;
      if (shortcut === undefined) editor.press(press.text ?? "", press.key);
      else editor.press(`${shortcut}\r`);
    }
    editor.draw();
    this.#question = undefined;
    this.#output.write("\n");
    return editor.entered ?? null;
  }

  async key(lines: readonly string[], words: readonly string[] = []): Promise<string | null> {
    this.#question = {
      draw: () => {
        this.#output.redraw(lines);
      },
    };
    this.#question.draw();
    let press = await this.#nextPress();
    while (press?.key.ctrl && !isControl(press, "d")) press = await this.#nextPress();
    this.#question = undefined;
    if (this.#hasEnded ? !press : press?.key.ctrl) return null;
    this.#output.redraw([]);
    if (!press) return null;
    const name = nameOf(press);
    const begun = words.filter((word) => name !== "" && word.startsWith(name.toLowerCase()));
    if (begun.length === 0) return name;
    this.#presses.unshift(press);
    return this.line(this.#output.colours.dim(`Type ${begun.join(" or ")}: `));
  }

  async pause(milliseconds: number): Promise<void> {
    const timer = setTimeout(() => this.#wake?.(), milliseconds);
    if (this.#presses.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    clearTimeout(timer);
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
    const press = { text, key };
    // A pasted CR LF is one Enter.
    const isSecondHalf = this.#followsReturn && text === "\n";
    this.#followsReturn = text === "\r";
    if (isSecondHalf) return;
    if (isControl(press, "c")) {
      this.#output.write("\n");
      interrupt("SIGINT");
    } else if (isControl(press, "z")) {
      this.#suspend();
    } else {
      this.#presses.push(press);
      this.#wake?.();
    }
  };

  readonly #onEnd = (): void => {
    this.#hasEnded = true;
    this.#wake?.();
  };

  readonly #onResize = (): void => this.#question?.draw();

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

  async #nextPress(): Promise<Press | undefined> {
    while (this.#presses.length === 0 && !this.#hasEnded && !this.#isWithdrawn)
      await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#isWithdrawn = false;
    return this.#presses.shift();
  }
}

function isControl({ key }: Press, letter: string): boolean {
  return key.ctrl === true && key.name === letter;
}

function nameOf({ text, key }: Press): string {
  return text !== undefined && text > " " ? text : (key.name ?? "");
}

function shortcutName({ key }: Press): string {
  return `${key.shift ? "shift+" : ""}${key.name ?? ""}`;
}
