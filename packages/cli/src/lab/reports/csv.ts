import { printable } from "../../terminal/text.ts";

/** A line of CSV in which no text can pass for a formula. */
export function csvRow(cells: readonly (string | number)[]): string {
  return `${cells.map((cell) => (typeof cell === "number" ? cell : csvText(cell))).join(",")}\n`;
}

function csvText(text: string): string {
  const isFormula = /^\s*[=+\-@]/.test(text) && !/^-\d+$/.test(text);
  const safe = printable(isFormula ? `'${text}` : text);
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
