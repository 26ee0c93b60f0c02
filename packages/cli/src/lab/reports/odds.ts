import { at, counted, type Odds } from "@parlour/core";
import { stdout } from "../../terminal/output.ts";
import { printable, widthOf } from "../../terminal/text.ts";
import { bar, tableWithHeader, percent } from "./figures.ts";

const LONGEST_BAR = 30;
const SHORTEST_BAR = 5;
const LONGEST_NAME = 24;

export function printOdds(names: readonly string[], { exact, deals, hands }: Odds, seed: string): void {
  const rows = hands.map(({ wins, ties, equity, interval }, index) => [
    shortened(at(names, index)),
    ...[equity, wins / deals, ties / deals].map((share) => percent(share, 2)),
    ...(interval ? [interval.map((share) => percent(share, 2)).join(" to ")] : []),
  ]);
  const [header = "", ...lines] = tableWithHeader(
    [["Hand", "Equity", "Wins", "Ties", ...(exact ? [] : ["95% interval"])], ...rows],
    "lrrrr",
  );
  const room = Math.min(LONGEST_BAR, stdout.width - widthOf(at(lines, 0)) - 3);
  // In a narrow window the table has become a list, and has no place for bars.
  const hasBars = lines.length === hands.length && room >= SHORTEST_BAR;
  const withBar = (line: string, index: number): string =>
    `${line}  ${bar(at(hands, index).equity, room)}`.trimEnd();
  const method = exact
    ? `Counted exactly, over ${counted(deals, "deal")}.`
    : `Sampled from ${counted(deals, "deal")} (seed ${printable(seed)}).`;
  stdout.print([header, ...(hasBars ? lines.map(withBar) : lines), "", stdout.colours.dim(method)]);
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
