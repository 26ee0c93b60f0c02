import type { ArenaReport, Standing } from "@parlour/bots";
import type { Arena } from "@parlour/bots/internal/lab";
import { at, counted, grouped } from "@parlour/core/internal/basics";
import type { Thinking } from "../lab/move-timer.ts";
import { stdout } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";
import { csvRow } from "./csv.ts";
import { headed, percent, percentRange, tellForfeits } from "./figures.ts";
import { payoffTable, signed } from "./payoffs.ts";

const COUNTS = ["games", "wins", "draws", "losses", "unfinished", "forfeits"] as const;

export function printArena({ game, seed, labels, report }: Arena, thinking: readonly Thinking[]): void {
  const { bold, dim } = stdout.colours;
  const { standings, pairings, forfeits } = report;
  const games = standings.reduce((sum, standing) => sum + standing.games, 0) / (pairings.length > 0 ? 2 : 1);
  stdout.print([
    `${bold(printable(game.words.title))} arena: ${counted(games, "game")} ${dim(`(seed ${printable(seed)})`)}`,
  ]);
  if (games === 0) return;
  const payoffs = payoffTable(
    game,
    "Bot",
    standings.map((standing) => [standing.bot, standing]),
  );
  if (payoffs.length > 0) stdout.print(["", ...payoffs]);
  const rows = standings.map((standing) => standingRow(standing, at(thinking, labels.indexOf(standing.bot))));
  const header = ["Bot", "Score", "95% interval", "Won", "Drawn", "Lost", "Per move"];
  stdout.print(["", ...headed([header, ...rows], "lrrrrrr")]);
  if (pairings.length > 0) stdout.print(["", ...crossTable(report)]);
  stdout.print([""]);
  for (const { bot, unfinished } of standings) {
    if (unfinished > 0) stdout.say(`${bot} had ${counted(unfinished, "game")} cut off by --max-moves.`);
  }
  tellForfeits(stdout, forfeits);
  const hadDecisions = forfeits.length > 0 || thinking.some(({ decisions }) => decisions > 0);
  stdout.say(
    hadDecisions
      ? conclusion(report)
      : "No bot had a decision to make: with these options, the game is all luck.",
    bold,
  );
}

export function arenaCsv({ standings }: ArenaReport): string {
  const rows = standings.map((row) => [
    row.bot,
    ...COUNTS.map((count) => row[count]),
    row.score,
    ...row.interval,
    ...(row.payoff === undefined ? [] : [row.payoff, ...(row.payoffInterval ?? ["", ""])]),
  ]);
  const payoffs = hasPayoffs(standings) ? ["payoff", "payoffLow", "payoffHigh"] : [];
  return [["bot", ...COUNTS, "score", "low", "high", ...payoffs], ...rows].map(csvRow).join("");
}

function hasPayoffs(standings: readonly Standing[]): boolean {
  return standings.some(({ payoff }) => payoff !== undefined);
}

function standingRow(
  { bot, score, interval, wins, draws, losses }: Standing,
  { decisions, milliseconds }: Thinking,
): string[] {
  const perMove = decisions > 0 ? duration(milliseconds / decisions) : "-";
  return [bot, percent(score), percentRange(interval), ...[wins, draws, losses].map(grouped), perMove];
}

function duration(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1 ? [1000 * milliseconds, "µs"] : [milliseconds, "ms"];
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`;
}

function crossTable({ standings, pairings }: ArenaReport): string[] {
  const bots = standings.map(({ bot }) => bot);
  const cell = (row: string, column: string): string => {
    const pairing = pairings.find(({ bot, against }) => bot === row && against === column);
    if (!pairing) return "·";
    const { payoff, wins, draws, losses } = pairing;
    return payoff === undefined ? `${wins}-${draws}-${losses}` : signed(payoff);
  };
  const rows = bots.map((row) => [row, ...bots.map((column) => cell(row, column))]);
  const title = hasPayoffs(standings) ? "Payoff against" : "Won-drawn-lost against";
  return headed([[title, ...bots], ...rows], `l${"r".repeat(bots.length)}`);
}

function conclusion({ edge, standings }: ArenaReport): string {
  const [first, second] = standings;
  if (standings.every(({ games, unfinished }) => unfinished === games))
    return "No game was finished, so there is nothing to compare.";
  if (!edge) return "One bot has nobody to be compared with.";
  const { leader, runnerUp, pValue, isMoreThanChance } = edge;
  if ((first?.payoff ?? first?.score) === (second?.payoff ?? second?.score))
    return `${leader} and ${runnerUp} are level.`;
  const luck = `equal bots would be this far apart ${howOften(pValue)}`;
  return isMoreThanChance
    ? `${leader}'s edge over ${runnerUp} is more than chance: ${luck}.`
    : `${leader}'s edge over ${runnerUp} could be chance: ${luck}. More --games would tell.`;
}

function howOften(chance: number): string {
  if (chance < 0.001) return "less than once in 1,000 runs";
  return chance > 0.5 ? "more often than not" : `in ${percent(chance, chance < 0.1 ? 1 : 0)} of runs`;
}
