import type { Result } from "../experiment.ts";
import { payoffOf, PayoffSums, type Schedule } from "../payoffs.ts";
import type { Interval } from "../statistics/intervals.ts";
import { MeanOverSeeds } from "../statistics/mean-over-seeds.ts";

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly unfinished: number;
  /** Points per game. A win gives 1, and a draw a half. An unfinished game gives a half, or nothing in a solo game. */
  readonly score: number;
}

export const POINTS_RANGE: Interval = [0, 1];

type Verdict = "wins" | "draws" | "losses" | "unfinished";

/** One seat, or one team, plays against the game itself. */
function isSolo(lineUp: readonly number[]): boolean {
  return lineUp.every((bot) => bot === lineUp[0]);
}

/** A bot may hold several seats, and wins only if every winner is one of them. */
function verdictOn(bot: number, { lineUp, outcome, forfeit }: Result): Verdict {
  if (!outcome) return "unfinished";
  if (forfeit) return lineUp[forfeit.seat] === bot ? "losses" : "wins";
  if (outcome.winners.length === 0) return isSolo(lineUp) ? "losses" : "draws";
  const own = outcome.winners.filter((seat) => lineUp[seat] === bot).length;
  if (own === 0) return "losses";
  return own === outcome.winners.length ? "wins" : "draws";
}

export function pointsOf(bot: number, result: Result): number {
  const unfinished = isSolo(result.lineUp) ? 0 : 0.5;
  return { wins: 1, draws: 0.5, losses: 0, unfinished }[verdictOn(bot, result)];
}

/** Where there are payoffs they are the result, so a loss is a game that cost something. */
export function isLossFor(bot: number, result: Result): boolean {
  return result.outcome?.payoffs ? payoffOf(bot, result) < 0 : verdictOn(bot, result) === "losses";
}

/** One bot's results, against one rival or all of them. */
export class ScoreCard {
  readonly points: MeanOverSeeds;
  readonly payoffs: PayoffSums;
  readonly #bot: number;
  readonly #counts = { games: 0, wins: 0, draws: 0, losses: 0, unfinished: 0 };

  /** The schedule has only the line-ups whose games will be added. */
  constructor(bot: number, schedule: Schedule) {
    this.#bot = bot;
    this.points = new MeanOverSeeds(
      schedule.lineUps.map(() => POINTS_RANGE),
      schedule.seeds,
    );
    this.payoffs = new PayoffSums(bot, schedule);
  }

  get totals(): Score {
    return { ...this.#counts, score: this.points.mean };
  }

  add(result: Result): void {
    this.#counts.games++;
    this.#counts[verdictOn(this.#bot, result)]++;
    this.points.add(pointsOf(this.#bot, result));
    this.payoffs.add(result);
  }
}
