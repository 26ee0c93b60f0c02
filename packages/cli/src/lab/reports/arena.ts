import type { ArenaReport, Pairing, Standing } from "@parlour/bots";
import type { Arena } from "@parlour/bots/internal";
import { at, counted, grouped } from "@parlour/core";
import type { Thinking } from "../move-timer.ts";
import type { Plan } from "../plan.ts";
import { stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { csvRow } from "./csv.ts";
import { tableWithHeader, percent, percentRange, tellForfeits, tellOfSharedNames } from "./figures.ts";
import { printLosses } from "./losses.ts";
import { payoffTable, signed } from "./payoffs.ts";
import { conclusion } from "./verdict.ts";

const COUNTS = ["games", "wins", "draws", "losses", "unfinished", "forfeits"] as const;

export function printArena(
  arena: Arena,
  plan: Plan,
  thinking: readonly Thinking[],
  recordsFile?: string,
): void {
  const { game, seed, labels, report } = arena;
  const { bold, dim } = stdout.colours;
  const { standings, pairings, forfeits, shortestLosses } = report;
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
  stdout.print(["", ...tableWithHeader([header, ...rows], "lrrrrrr")]);
  if (pairings.length > 0) stdout.print(["", ...crossTable(report), "", ...pairingTable(report)]);
  stdout.print([""]);
  tellOfSharedNames(arena, plan.bots);
  printLosses(arena, shortestLosses, plan, recordsFile);
  if (shortestLosses.length > 0) stdout.print([""]);
  for (const { bot, unfinished } of standings) {
    if (unfinished > 0) stdout.say(`${bot} had ${counted(unfinished, "game")} cut off by --max-moves.`);
  }
  tellForfeits(stdout, forfeits);
  const hadDecisions = forfeits.length > 0 || thinking.some(({ decisions }) => decisions > 0);
  stdout.say(
    hadDecisions
      ? conclusion(arena, report)
      : "No bot had a decision to make: with these options, the game is all luck.",
    bold,
  );
}

export interface SourcedReport extends ArenaReport {
  /** A bot's `source` is the name, path or program that the call gave for it. */
  readonly standings: readonly (Standing & { readonly source: string })[];
}

export function withSources({ report, labels }: Arena, { bots }: Plan): SourcedReport {
  const standings = report.standings.map((row) => ({ ...row, source: at(bots, labels.indexOf(row.bot)) }));
  return { ...report, standings };
}

export function arenaCsv({ standings }: SourcedReport): string {
  const rows = standings.map((row) => [
    row.bot,
    ...COUNTS.map((count) => row[count]),
    row.score,
    ...row.interval,
    ...(row.payoff === undefined ? [] : [row.payoff, ...(row.payoffInterval ?? ["", ""])]),
    row.source,
  ]);
  const payoffs = hasPayoffs(standings) ? ["payoff", "payoffLow", "payoffHigh"] : [];
  return [["bot", ...COUNTS, "score", "low", "high", ...payoffs, "source"], ...rows].map(csvRow).join("");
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
  return tableWithHeader([[title, ...bots], ...rows], `l${"r".repeat(bots.length)}`);
}

/** Each pairing once, from the side of the bot that stands higher. Elo goes by wins, so payoffs have none. */
function pairingTable({ standings, pairings }: ArenaReport): string[] {
  const placeOf = (label: string): number => standings.findIndex(({ bot }) => bot === label);
  const hasElo = !hasPayoffs(standings);
  const rows = pairings
    .filter(({ bot, against }) => placeOf(bot) < placeOf(against))
    .map((pairing) => [
      `${pairing.bot} against ${pairing.against}`,
      grouped(pairing.distinct),
      ...(hasElo ? eloCells(pairing) : []),
    ]);
  return tableWithHeader(
    [["Pairing", "Distinct games", ...(hasElo ? ["Elo", "95% interval"] : [])], ...rows],
    "lrrr",
  );
}

function eloCells({ score, elo, eloInterval }: Pairing): string[] {
  const figure = (value: number | null, isAbove: boolean): string =>
    value === null ? (isAbove ? "+∞" : "-∞") : signed(Math.round(value));
  return [
    figure(elo, score > 0.5),
    eloInterval?.map((end, index) => figure(end, index > 0)).join(" to ") ?? "-",
  ];
}
