import type { Result } from "./experiment.ts";
import type { PayoffRange } from "./payoff-range.ts";
import type { Interval } from "./statistics/intervals.ts";
import { MeanOverSeeds } from "./statistics/mean-over-seeds.ts";

export interface Payoff {
  /** The mean per game. A game that was cut off counts as 0. */
  readonly payoff: number;
  /** Its 95% interval, taken over seeds. Null with only one, or if it isn't known what the game can pay. */
  readonly payoffInterval: Interval | null;
  /** The same in the game's own measure, if it has one, such as big blinds per 100 hands. */
  readonly payoffRate?: number;
  /** The interval in that measure. Null also if the games' divisors differ, since nothing bounds those. */
  readonly payoffRateInterval?: Interval | null;
}

/** What an experiment will play, and what that can pay. */
export interface Schedule {
  /** Every line-up that one seed is played in. */
  readonly lineUps: readonly (readonly number[])[];
  /** How many seeds there are at most. */
  readonly seeds: number;
  readonly range: Pick<PayoffRange, "hasPayoffs" | "isKnown" | "of">;
}

/** What a bot gained in one game. */
export function payoffOf(bot: number, { lineUp, outcome }: Result): number {
  return outcome?.payoffs ? shareOf(bot, lineUp, outcome.payoffs) : 0;
}

/** The least and the most that `payoffOf` can be. */
export function payoffRangeOf(bot: number, lineUp: readonly number[], range: Schedule["range"]): Interval {
  const ends = (end: 0 | 1): number[] => lineUp.map((_, seat) => range.of(seat)[end]);
  return [shareOf(bot, lineUp, ends(0)), shareOf(bot, lineUp, ends(1))];
}

/** Where a bot takes every other seat of a big table, its share is per seat. */
function shareOf(bot: number, lineUp: readonly number[], payoffs: readonly number[]): number {
  const total = payoffs.reduce((sum, payoff, seat) => sum + (lineUp[seat] === bot ? payoff : 0), 0);
  return (total * new Set(lineUp).size) / lineUp.length;
}

/** One bot's payoffs, kept as sums. */
export class PayoffSums {
  readonly #bot: number;
  readonly #range: Schedule["range"];
  readonly #payoffs: MeanOverSeeds;
  readonly #divisors = { total: 0, least: Infinity, most: -Infinity };

  /** The schedule has only the line-ups whose games will be added. */
  constructor(bot: number, { lineUps, seeds, range }: Schedule) {
    this.#bot = bot;
    this.#range = range;
    this.#payoffs = new MeanOverSeeds(
      lineUps.map((lineUp) => payoffRangeOf(bot, lineUp, range)),
      seeds,
    );
  }

  get mean(): number {
    return this.#payoffs.mean;
  }

  get summary(): Payoff {
    const payoffs = this.#payoffs;
    const interval = this.#range.isKnown && payoffs.wholeSeeds > 1 ? payoffs.interval : null;
    const { total, least, most } = this.#divisors;
    return {
      payoff: payoffs.mean,
      payoffInterval: interval,
      ...(total > 0 && {
        payoffRate: payoffs.total / total,
        payoffRateInterval: interval && least === most ? [interval[0] / most, interval[1] / most] : null,
      }),
    };
  }

  add(result: Result): void {
    const { rateDivisor = 0 } = result;
    const divisors = this.#divisors;
    this.#payoffs.add(payoffOf(this.#bot, result));
    divisors.total += rateDivisor;
    divisors.least = Math.min(divisors.least, rateDivisor);
    divisors.most = Math.max(divisors.most, rateDivisor);
  }
}
