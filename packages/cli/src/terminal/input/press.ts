import type { Key } from "node:readline";

export interface Press {
  readonly text: string | undefined;
  readonly key: Key;
  readonly time: number;
}

export function isControl({ key }: Press, letter: string): boolean {
  return key.ctrl === true && key.name === letter;
}

/** A character, or the name of a key that has none. Enter is "enter", whether it came as CR or as LF. */
export function nameOf({ text, key }: Press): string {
  if (key.name === "return") return "enter";
  return text !== undefined && text > " " ? text : (key.name ?? "");
}

export function shortcutName({ text, key }: Press): string {
  if (text !== undefined && /^[!-~\u00A1-\uFFFF]$/.test(text)) return text.toLowerCase();
  return `${key.ctrl ? "ctrl+" : ""}${key.shift ? "shift+" : ""}${key.name ?? ""}`;
}

/** Keys that come closer together than this, in milliseconds, may be one word. */
const LONGEST_GAP = 500;

/**
 * A key that answers at once may be the start of a word that is typed out of habit. The rest of "call", and its Enter,
 * must not answer the next question.
 */
export class WordTail {
  #rests: readonly string[] = [];
  #lastTime = 0;

  begin(letter: string, words: readonly string[], time: number): void {
    this.#rests = ["", ...words.filter((word) => word.startsWith(letter)).map((word) => word.slice(1))];
    this.#lastTime = time;
  }

  /** Whether a key belongs to the word. The first that doesn't ends it, and so does Enter. */
  takes(text: string, time: number): boolean {
    const rests = time - this.#lastTime <= LONGEST_GAP ? this.#rests : [];
    this.#lastTime = time;
    this.#rests = rests
      .filter((rest) => text !== "" && rest.startsWith(text.toLowerCase()))
      .map((rest) => rest.slice(1));
    return this.#rests.length > 0 || (rests.length > 0 && (text === "\r" || text === "\n"));
  }
}
