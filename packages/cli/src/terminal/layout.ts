import { at, range } from "@parlour/core";
import { padEnd, padStart, widthOf, wrap } from "./text.ts";

/** Lines that belong together, such as a drawn card. */
export type Block = readonly string[];

export function blockWidth(block: Block): number {
  return Math.max(0, ...block.map(widthOf));
}

export function sideBySide(blocks: readonly Block[], gap: number): string[] {
  const widths = blocks.map(blockWidth);
  return range(Math.max(0, ...blocks.map((block) => block.length))).map((row) =>
    blocks
      .map((block, column) => padEnd(block[row] ?? "", at(widths, column)))
      .join(" ".repeat(gap))
      .trimEnd(),
  );
}

/** Blocks in columns of equal width, in as few rows as fit, and with the rows evenly filled. */
export function grid(
  blocks: readonly Block[],
  { width, gap, least = 0 }: { width: number; gap: number; least?: number },
): string[] {
  const cell = Math.max(Math.min(least, width), ...blocks.map(blockWidth));
  const rows = Math.ceil(blocks.length / Math.max(1, Math.floor((width + gap) / (cell + gap))));
  const perRow = Math.ceil(blocks.length / rows);
  const padded = blocks.map((block) => block.map((line) => padEnd(line, cell)));
  return range(rows).flatMap((row) => sideBySide(padded.slice(row * perRow, (row + 1) * perRow), gap));
}

/** Aligned columns. `alignment` has an "l" or an "r" for each. */
export function columns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = Array.from(alignment, (_, column) => blockWidth(rows.map((row) => row[column] ?? "")));
  const aligned = (cell: string, column: number): string =>
    (alignment[column] === "r" ? padStart : padEnd)(cell, at(widths, column));
  return rows.map((row) => row.map(aligned).join("  ").trimEnd());
}

/** Terms, each with its meaning wrapped beside it, or beneath it in a narrow window. */
export function glossary(entries: readonly (readonly [string, string])[], width: number): string[] {
  const indent = blockWidth(entries.map(([term]) => term)) + 4;
  if (width - indent < 24) {
    return entries.flatMap(([term, meaning]) => [
      `  ${term}`,
      ...wrap(meaning, width - 4).map((line) => `    ${line}`),
    ]);
  }
  return entries.flatMap(([term, meaning]) =>
    wrap(meaning, width - indent).map((line, row) => padEnd(row === 0 ? `  ${term}` : "", indent) + line),
  );
}
