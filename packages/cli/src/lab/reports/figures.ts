import type { Forfeits, Interval } from "@parlour/bots";
import type { Experiment } from "@parlour/bots/internal";
import { at, counted } from "@parlour/core";
import { columns } from "../../terminal/layout.ts";
import { stdout, type Output } from "../../terminal/output.ts";
import { printable, widthOf } from "../../terminal/text.ts";

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function percentRange([low, high]: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A bar that fills a share of `room` columns. Any share above nothing shows. */
export function bar(share: number, room: number): string {
  const eighths = Math.ceil(8 * room * share);
  return stdout.colours.cyan("█".repeat(Math.floor(eighths / 8)) + at(EIGHTHS, eighths % 8));
}

/** A table whose first row is its header. In too narrow a window, each row becomes a list of its own. */
export function tableWithHeader(rows: readonly (readonly string[])[], alignment: string): string[] {
  const [header = "", ...body] = columns(
    rows.map((row) => row.map(printable)),
    alignment,
  );
  const { isTerminal, width, colours } = stdout;
  if (!isTerminal || [header, ...body].every((line) => widthOf(line) <= width))
    return [colours.bold(header), ...body];
  const [[title = "", ...labels] = [], ...entries] = rows.map((row) => row.map(printable));
  return [
    colours.bold(title),
    ...entries.flatMap(([name = "", ...cells]) => [
      name,
      ...columns(
        cells.map((cell, column) => [`  ${labels[column] ?? ""}`, cell]),
        "ll",
      ),
    ]),
  ];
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

/** Says which file is which, where different bots share a name. `words` are how the call gave them. */
export function tellOfSharedNames({ bots, labels }: Experiment, words: readonly string[]): void {
  const namesakes = bots.flatMap((bot, index) =>
    bots.some((other) => other !== bot && other.name === bot.name)
      ? `${at(labels, index)} is ${at(words, index)}`
      : [],
  );
  if (namesakes.length > 0) stdout.say(`${[...new Set(namesakes)].join(", and ")}.`);
}
