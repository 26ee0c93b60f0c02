import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

// Control codes, and the marks that reorder or break a line.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Text from outside, such as a name, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** JSON leaves some control codes as they are. Escaping them changes nothing for a program that reads it. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escape);
}

/** Quotes text, where it needs it, so that a shell takes it as one word. */
export function shellWord(text: string): string {
  return /^[\w./:,+=@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The columns that text takes up on screen, whatever its colours and however wide its characters. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Plain text cut to `width` columns, with "…" for what is left out. A closing number stays, since it tells Shark 1 from Shark 2. */
export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const end = `…${/\d*$/.exec(text)?.[0].slice(-2) ?? ""}`;
  return (chop(text, width - end.length).split("\n", 1)[0] ?? "").trimEnd() + end;
}

export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width && !text.includes("\n")) return [text];
  return wrapAnsi(text, Math.max(width, 1), { hard: true }).split("\n");
}

/** As many entries to a line as fit. */
export function packed(entries: readonly string[], width: number, separator: string): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1) ?? ""}${separator}${entry}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

/** Breaks text into rows as a terminal would, wherever one is full. */
export function chop(text: string, width: number): string {
  return widthOf(text) <= width ? text : wrapAnsi(text, width, { hard: true, wordWrap: false, trim: false });
}

/** The rows that lines on the screen take up now, in a window that may have been narrowed since. */
export function rowsTaken(lines: readonly string[], width: number): number {
  return lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(widthOf(line) / width)), 0);
}
