import { ParlourError } from "@parlour/core";
import type { Result } from "./experiment.ts";
import type { Interval } from "./statistics.ts";

export interface Payoff {
  /** The mean per game. A game that was cut off counts as 0. */
  readonly payoff: number;
  /** Its 95% interval, taken over seeds. Null with only one. */
  readonly payoffInterval: Interval | null;
  /** The same in the game's own measure, if it has one, such as big blinds per 100 hands. */
  readonly payoffRate?: number;
}

/** What a bot gained in one game. Where it takes every other seat of a big table, that is per seat. */
export function payoffOf(bot: number, { lineUp, outcome }: Result): number {
  const payoffs = outcome?.payoffs;
  if (!payoffs) return 0;
  const total = payoffs.reduce((sum, payoff, seat) => sum + (lineUp[seat] === bot ? payoff : 0), 0);
  return (total * new Set(lineUp).size) / lineUp.length;
}

/** Learns from a game's outcomes whether it has payoffs. */
export class PayoffWatch {
  hasPayoffs = false;
  #hasFreeForfeit = false;

  add({ outcome, forfeit }: Result): void {
    if (outcome?.payoffs) this.hasPayoffs = true;
    else if (forfeit) this.#hasFreeForfeit = true;
    // Otherwise a bot could come first by crashing whenever it was about to lose.
    if (this.hasPayoffs && this.#hasFreeForfeit) {
      throw new ParlourError(
        "bad-game",
        "A bot forfeited, and the game has payoffs but no rules.forfeitPayoffs to say what that costs.",
      );
    }
  }
}

/** One bot's payoffs, kept as sums. The games on a seed are one deal played from each side, and so one observation. */
export class PayoffSums {
  readonly #bot: number;
  #total = 0;
  #games = 0;
  #rateDivisor = 0;
  #seeds = 0;
  /** Over the seeds before the latest, the sums of the products of each one's total and its number of games. */
  readonly #products = { totalTotal: 0, totalGames: 0, gamesGames: 0 };
  #latest = { seed: "", total: 0, games: 0 };

  constructor(bot: number) {
    this.#bot = bot;
  }

  get summary(): Payoff {
    const payoff = this.#total / Math.max(1, this.#games);
    const reach = this.#seeds > 1 ? studentsT(this.#seeds - 1) * this.#standardError(payoff) : null;
    return {
      payoff,
      payoffInterval: reach === null ? null : [payoff - reach, payoff + reach],
      ...(this.#rateDivisor > 0 && { payoffRate: this.#total / this.#rateDivisor }),
    };
  }

  /** The games on one seed come one after another. */
  add(result: Result): void {
    if (result.seed !== this.#latest.seed) this.#beginSeed(result.seed);
    const payoff = payoffOf(this.#bot, result);
    this.#latest.total += payoff;
    this.#latest.games++;
    this.#total += payoff;
    this.#games++;
    this.#rateDivisor += result.rateDivisor ?? 0;
  }

  #beginSeed(seed: string): void {
    const { total, games } = this.#latest;
    this.#products.totalTotal += total * total;
    this.#products.totalGames += total * games;
    this.#products.gamesGames += games * games;
    this.#latest = { seed, total: 0, games: 0 };
    this.#seeds++;
  }

  /** From how far each seed's total lies from what the mean gives for as many games. */
  #standardError(mean: number): number {
    const { totalTotal, totalGames, gamesGames } = this.#products;
    const earlier = totalTotal - 2 * mean * totalGames + mean * mean * gamesGames;
    const squares = Math.max(0, earlier) + (this.#latest.total - mean * this.#latest.games) ** 2;
    return Math.sqrt((squares * this.#seeds) / (this.#seeds - 1)) / this.#games;
  }
}

const FIRST_STUDENTS_T = [12.706, 4.303, 3.182, 2.776];

/** How many standard errors a 95% interval reaches. Past the table, the series is right to within 0.1%. */
function studentsT(freedom: number): number {
  return FIRST_STUDENTS_T[freedom - 1] ?? 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
}
