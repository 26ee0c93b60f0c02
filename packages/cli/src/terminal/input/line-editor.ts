import { createInterface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { cursorUp, RUB_OUT, type Output } from "../output.ts";
import { chop, rowsTaken, widthOf } from "../text.ts";

/** What is on the screen. */
interface Drawing {
  readonly rows: readonly string[];
  /** The rows up to the cursor, the last of them cut there. */
  readonly toCursor: readonly string[];
  /** For each of those, the width of the window when it was drawn. */
  readonly widths: readonly number[];
}

const NOTHING: Drawing = { rows: [""], toCursor: [""], widths: [] };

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

  /** Rows above the cursor are left alone unless they have changed, since a resize may have pushed them out of reach. */
  draw(): void {
    const [{ width }, was] = [this.#output, this.#drawn];
    const above = was.widths.slice(0, -1);
    const tried = this.#layOut(above);
    let kept = 0;
    while (kept < Math.min(above.length, tried.toCursor.length - 1) && tried.rows[kept] === was.rows[kept])
      kept++;
    const now = (this.#drawn = kept === above.length ? tried : this.#layOut(above.slice(0, kept)));

    const [before, text] = [was.rows.join("\n"), now.rows.join("\n")];
    const isAtEnd = was.toCursor.join("\n") === before && now.toCursor.join("\n") === text;
    if (isAtEnd && text.startsWith(before) && (was.widths.at(-1) ?? width) === width) {
      this.#output.write(text.slice(before.length));
      return;
    }
    const rowsUp = rowsTaken(`${was.toCursor.slice(kept).join("\n")}_`.split("\n"), width) - 1;
    const column = widthOf(now.toCursor.at(-1) ?? "") + 1;
    const toPlace = `${cursorUp(now.rows.length - now.toCursor.length)}\x1b[${column}G`;
    this.#output.write(`${cursorUp(rowsUp)}${RUB_OUT}${now.rows.slice(kept).join("\n")}${toPlace}`);
  }

  /** The first rows have the widths that are given, and the rest the window's. */
  #layOut(first: readonly number[]): Drawing {
    const { width } = this.#output;
    const line = this.entered ?? this.#editor.line;
    const cursor = this.entered?.length ?? this.#editor.cursor;
    const rowsOf = (typed: string): string[] => inRows(this.#prompt + typed, first, width);
    // After a full row, the cursor belongs on the next.
    const withCursor = (typed: string): string[] => rowsOf(`${typed}_`).join("\n").slice(0, -1).split("\n");
    const rows = this.entered === undefined ? withCursor(line) : rowsOf(line);
    const toCursor = cursor === line.length ? rows : withCursor(line.slice(0, cursor));
    return { rows, toCursor, widths: toCursor.map((_, row) => first[row] ?? width) };
  }
}

function inRows(text: string, first: readonly number[], width: number): string[] {
  const [firstWidth = width, ...others] = first;
  const rows = chop(text, firstWidth).split("\n");
  if (first.every((each) => each === width) || rows.length === 1) return rows;
  return [...rows.slice(0, 1), ...inRows(rows.slice(1).join(""), others, width)];
}
