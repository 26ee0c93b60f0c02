import { ParlourError } from "@parlour/core";
import type { Result } from "./experiment.ts";
import type { Interval } from "./statistics/intervals.ts";
import { MeanOverSeeds } from "./statistics/mean-over-seeds.ts";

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

/** One bot's payoffs, kept as sums. */
export class PayoffSums {
  readonly #bot: number;
  readonly #payoffs = new MeanOverSeeds();
  #rateDivisor = 0;

  constructor(bot: number) {
    this.#bot = bot;
  }

  get summary(): Payoff {
    const { mean, interval, total } = this.#payoffs;
    return {
      payoff: mean,
      payoffInterval: interval,
      ...(this.#rateDivisor > 0 && { payoffRate: total / this.#rateDivisor }),
    };
  }

  add(result: Result): void {
    this.#payoffs.add(result.seed, payoffOf(this.#bot, result));
    this.#rateDivisor += result.rateDivisor ?? 0;
  }
}
