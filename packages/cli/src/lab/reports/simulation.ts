import type { Payoff, SimulationReport, Spread } from "@parlour/bots";
import { wilsonInterval, type Simulation } from "@parlour/bots/internal";
import { at, counted, grouped, listed } from "@parlour/core";
import type { Rows } from "../run-experiment.ts";
import { columns } from "../../terminal/layout.ts";
import { stdout } from "../../terminal/output.ts";
import { printable, widthOf } from "../../terminal/text.ts";
import { csvRow } from "./csv.ts";
import { bar, tableWithHeader, percent, percentRange, tellForfeits, tellOfSharedNames } from "./figures.ts";
import { NO_PAYOFF_RANGE, payoffTable } from "./payoffs.ts";

const LONGEST_BAR = 40;

export function printSimulation(simulation: Simulation, words: readonly string[]): void {
  const { game, seed, labels, report } = simulation;
  const { bold, dim } = stdout.colours;
  stdout.print([
    `${bold(printable(game.words.title))}: ${counted(report.games, "game")} ${dim(`(seed ${printable(seed)})`)}`,
  ]);
  tellOfSharedNames(simulation, words);
  if (report.games === 0) return;
  const { mean, median, p90, p99, max } = report.length;
  const sections = [
    payoffTable(game, "Seat", payoffsBySeat(report, labels)),
    tableWithHeader(resultRows(report, labels), "lrrr"),
    tableWithHeader(endingRows(report), "lrr"),
    [
      bold(`Length in ${game.rules.length?.unit ?? "moves"}`),
      `Mean ${mean.toFixed(1)}, median ${grouped(median)}, 90% within ${grouped(p90)}, 99% within ${grouped(p99)}, longest ${grouped(max)}.`,
      ...drawHistogram(report.length),
    ],
    tableWithHeader(tallyRows(report, game.rules.odds), "lrrr"),
  ];
  for (const section of sections) if (section.length > 1) stdout.print(["", ...section]);
  if (report.games > 1 && report.payoffIntervals?.includes(null)) {
    stdout.print([""]);
    stdout.say(`The payoffs have no intervals, because ${NO_PAYOFF_RANGE}`);
  }
  if (report.forfeits.length > 0) stdout.print([""]);
  tellForfeits(stdout, report.forfeits);
}

/** A row of CSV for each game. One that has payoffs gets a column for each seat's. */
export function gameRows({ game, bots }: Simulation): Rows {
  // The header comes before any outcome, so it goes by what a game with payoffs must declare.
  const seats = game.rules.forfeitPayoffs || game.rules.payoffRange ? [...bots.keys()] : [];
  return {
    header: csvRow(["game", "seed", "winners", "reason", "length", ...seats.map((seat) => `payoff${seat}`)]),
    of({ seed, outcome, length }, number) {
      const ending = [outcome?.winners.join(" ") ?? "", outcome?.reason ?? "unfinished"];
      return csvRow([
        number,
        seed,
        ...ending,
        length,
        ...seats.map((seat) => outcome?.payoffs?.[seat] ?? ""),
      ]);
    },
  };
}

export function payoffsBySeat(
  { payoffs, payoffIntervals, payoffRates, payoffRateIntervals }: SimulationReport,
  labels: readonly string[],
): [string, Partial<Payoff>][] {
  return labels.map((label, seat) => [
    `Seat ${seat + 1} (${label})`,
    {
      payoff: payoffs?.[seat],
      payoffInterval: payoffIntervals?.[seat],
      payoffRate: payoffRates?.[seat],
      payoffRateInterval: payoffRateIntervals?.[seat],
    },
  ]);
}

export function resultRows(
  { games, wins, teams, draws, losses, unfinished, reasons }: SimulationReport,
  labels: readonly string[],
): string[][] {
  // Poker is played for its hands: its one seat never wins, and it always ends in the same way.
  if (losses === games && Object.keys(reasons).length === 1) return [];
  const row = (name: string, count: number): string[] => [
    name,
    grouped(count),
    percent(count / games),
    percentRange(wilsonInterval(count, games)),
  ];
  const byTeam = teams?.map(({ seats, wins: won }) => {
    const bots = listed([...new Set(seats.map((seat) => at(labels, seat)))]);
    const numbers = listed(seats.map((seat) => String(seat + 1)));
    return row(seats.length > 1 ? `Seats ${numbers} (${bots}) win` : `Seat ${numbers} (${bots}) wins`, won);
  });
  const bySeat = wins.map((won, seat) =>
    row(`${wins.length > 1 ? `Seat ${seat + 1} (${at(labels, seat)})` : at(labels, seat)} wins`, won),
  );
  return [
    ["Result", "Games", "Rate", "95% interval"],
    ...(byTeam ?? bySeat),
    ...Object.entries({ Drawn: draws, Lost: losses, Unfinished: unfinished })
      .filter(([, count]) => count > 0)
      .map(([name, count]) => row(name, count)),
  ];
}

export function endingRows({ games, reasons }: SimulationReport): string[][] {
  return [
    ["Ending", "Games", "Rate"],
    ...Object.entries(reasons).map(([reason, count]) => [reason, grouped(count), percent(count / games)]),
  ];
}

export function tallyRows(
  { games, tallies }: SimulationReport,
  odds: Readonly<Record<string, number>> | undefined,
): string[][] {
  if (!odds) {
    const rows = Object.entries(tallies).map(([name, count]) => [
      name,
      grouped(count),
      (count / games).toFixed(2),
    ]);
    return [["Tally", "Count", "Per game"], ...rows];
  }
  const total = Object.values(tallies).reduce((sum, count) => sum + count, 0);
  const decimals = Math.min(...Object.values(odds)) < 0.001 ? 5 : 2;
  const rows = Object.entries(odds).map(([name, exact]) => {
    const count = tallies[name] ?? 0;
    return [name, grouped(count), percent(count / total, decimals), percent(exact, decimals)];
  });
  return [["Tally", "Count", "Share", "Exact odds"], ...rows];
}

function drawHistogram({ histogram }: Spread): string[] {
  if (histogram.length < 2) return [];
  const figures = columns(
    histogram.map(({ from, to, games }) => [
      from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`,
      grouped(games),
    ]),
    "rr",
  );
  const room = Math.max(1, Math.min(LONGEST_BAR, stdout.width - widthOf(at(figures, 0)) - 2));
  const most = Math.max(...histogram.map(({ games }) => games));
  return histogram.map(({ games }, index) => `${at(figures, index)} ${bar(games / most, room)}`.trimEnd());
}
