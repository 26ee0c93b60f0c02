import { createInterface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { cursorUp, type Output } from "../output.ts";
import { chop, rowsTaken, widthOf } from "../text.ts";

/** What is on the screen: all its rows, and those up to the cursor. */
interface Drawing {
  readonly text: string;
  readonly toCursor: string;
}

const NOTHING: Drawing = { text: "", toCursor: "" };

/**
 * A line that is being typed. readline does the editing but not the drawing: it leaves wrapping to the terminal, and
 * after a resize can't know where its line begins. Rows that end in line breaks are never joined, so these can be counted.
 */
export class LineEditor {
  /** The line, once Enter is pressed. */
  entered: string | undefined;
  readonly #output: Output;
  readonly #prompt: string;
  readonly #editor = createInterface({ input: new PassThrough(), terminal: true });
  #drawn = NOTHING;

  constructor(output: Output, prompt: string) {
    this.#output = output;
    this.#prompt = prompt;
    this.#editor.once("line", (line) => (this.entered = line));
  }

  get line(): string {
    return this.#editor.line;
  }

  /** Types `text` in place of the whole line. */
  replace(text: string): void {
    for (const name of ["e", "u"]) this.#editor.write("", { ctrl: true, name });
    this.#editor.write(text);
  }

  press(text: string, key?: Key): void {
    this.#editor.write(text, key);
    if (key?.ctrl && key.name === "l") {
      this.#output.write("\x1b[H\x1b[2J");
      this.forget();
    }
  }

  /** For when something else has moved the cursor to a fresh row. */
  forget(): void {
    this.#drawn = NOTHING;
  }

  draw(): void {
    const { width } = this.#output;
    const line = this.entered ?? this.#editor.line;
    const cursor = this.entered?.length ?? this.#editor.cursor;
    const rowsOf = (typed: string): string => chop(this.#prompt + typed, width);
    // After a full row, the cursor belongs on the next.
    const withCursor = (typed: string): string => rowsOf(`${typed}_`).slice(0, -1);
    const [was, text] = [this.#drawn, this.entered === undefined ? withCursor(line) : rowsOf(line)];
    const toCursor = cursor === line.length ? text : withCursor(line.slice(0, cursor));
    this.#drawn = { text, toCursor };

    if (was.toCursor === was.text && toCursor === text && text.startsWith(was.text)) {
      this.#output.write(text.slice(was.text.length));
    } else {
      const rowsAbove = rowsTaken(`${was.toCursor}_`.split("\n"), width) - 1;
      const [all, passed] = [text.split("\n"), toCursor.split("\n")];
      const toPlace = `${cursorUp(all.length - passed.length)}\x1b[${widthOf(passed.at(-1) ?? "") + 1}G`;
      this.#output.write(`${cursorUp(rowsAbove)}\r\x1b[J${text}${toPlace}`);
    }
  }
}
