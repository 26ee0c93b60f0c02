import type { Forfeits, Interval } from "@parlour/bots";
import { counted } from "@parlour/core/internal";
import { table } from "../terminal/layout.ts";
import { stdout, type Output } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function percentRange([low, high]: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A table whose first row is its header. */
export function headed(rows: readonly (readonly string[])[], alignment: string): string[] {
  const [header = "", ...body] = table(
    rows.map((row) => row.map(printable)),
    alignment,
  );
  return [stdout.colours.bold(header), ...body];
}

export function tellForfeits(output: Output, forfeits: readonly Forfeits[]): void {
  for (const { bot, games, seed, why } of forfeits) {
    const first = games > 1 ? "The first was on" : "It was on";
    output.say(
      `${bot} forfeited ${counted(games, "game")}. ${first} seed ${seed}: ${why}`,
      output.colours.yellow,
    );
  }
}
