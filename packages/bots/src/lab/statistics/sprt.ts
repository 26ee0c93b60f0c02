// A sequential test by betting. One gambler bets against each bound, at odds that are fair or worse if that bound is
// true. Their wealth is then a likelihood ratio, which by Ville's inequality ever reaches 20 with a chance of at most
// 1 in 20, whatever the shape of the results.

import { range } from "@parlour/core";

/** The test ends when the log-likelihood ratio is this far from 0. */
export const LLR_BOUND = /* @__PURE__ */ Math.log(20);

/** Normalised Elo is a game's mean edge over its standard deviation, times 800 / ln 10. A seed is two games. */
const EFFECT_PER_ELO = (Math.SQRT2 * Math.LN10) / 800;

/** A grid of sizes, from 1 down to rounding errors. */
const SIZE_RATIO = 2 ** 0.25;
const SIZE_COUNT = 128;

/** Two differences in normalised Elo: what counts as no stronger, and what counts as stronger. */
export type EloBounds = readonly [lower: number, upper: number];

/** The evidence for the upper bound rather than the lower, from differences that lie between -1 and 1. */
export class LikelihoodRatio {
  readonly #againstLower: Gambler;
  readonly #againstUpper: Gambler;
  #seeds = 0;
  #sumOfSquares = 0;

  constructor(bounds: EloBounds) {
    const [lower, upper] = [leadAt(bounds[0]), leadAt(bounds[1])];
    this.#againstLower = new Gambler(lower, upper - lower);
    this.#againstUpper = new Gambler(-upper, upper - lower);
  }

  /** The richer gambler's: above 0 against the lower bound, and below 0 against the upper. */
  get log(): number {
    const [up, down] = [this.#againstLower.logWealth, this.#againstUpper.logWealth];
    return down > Math.max(0, up) ? -down : Math.max(0, up);
  }

  add(difference: number): void {
    this.#againstLower.bet(difference, this.#seeds, this.#sumOfSquares);
    this.#againstUpper.bet(-difference, this.#seeds, this.#sumOfSquares);
    this.#seeds++;
    this.#sumOfSquares += difference ** 2;
  }
}

/** The "lead" of some values is their mean over their "size", which is their root mean square. */
function leadAt(elo: number): number {
  const effect = elo * EFFECT_PER_ELO;
  return effect / Math.hypot(1, effect);
}

interface Account {
  /** Its fixed guess at the size, if it has one. */
  readonly size?: number;
  logWealth: number;
  squaredGains: number;
}

/**
 * Bets against the claim that the lead is at most `lead`, hoping that it is `gap` more. For any guess s at the size,
 * (s + x² / s) / 2 averages at least the true size, and exactly that if the guess is right. So a bet pays x less `lead`
 * times that. If `lead` is 0 or more, any guess makes it fair or worse. Otherwise only the right guess does, so there
 * is an account for each guess on a grid, and the poorest counts.
 */
class Gambler {
  readonly #lead: number;
  readonly #gap: number;
  readonly #accounts: readonly Account[];

  constructor(lead: number, gap: number) {
    this.#gap = gap;
    // The nearest guess on the grid overstates the size by this factor at most.
    this.#lead = lead < 0 ? lead / Math.cosh(Math.log(SIZE_RATIO) / 2) : lead;
    const sizes = lead < 0 ? range(SIZE_COUNT).map((step) => SIZE_RATIO ** -step) : [undefined];
    this.#accounts = sizes.map((size) => ({ size, logWealth: 0, squaredGains: 0 }));
  }

  get logWealth(): number {
    return this.#accounts.reduce((least, { logWealth }) => Math.min(least, logWealth), Infinity);
  }

  /** The stakes go by the earlier values alone: how many there were, and the sum of their squares. */
  bet(value: number, seeds: number, sumOfSquares: number): void {
    const lead = this.#lead;
    const seenSize = Math.sqrt(sumOfSquares / Math.max(1, seeds));
    for (const account of this.#accounts) {
      // One imagined value is counted in, so that the first stakes are modest. An account that is losing badly
      // imagines the greatest, which keeps it from sinking too far to recover when a rare big value comes.
      const imaginedSquare = account.logWealth > -LLR_BOUND ? (account.size ?? 1) ** 2 : 1;
      const likelySize = Math.sqrt((sumOfSquares + imaginedSquare) / (seeds + 1));
      const size = account.size ?? likelySize;
      const fromWrongGuess = (Math.max(0, -lead) * (size - seenSize) ** 2) / (2 * size);
      const hopedGain = this.#gap * likelySize + fromWrongGuess;
      const meanSquare = (account.squaredGains + imaginedSquare) / (seeds + 1);
      const worstLoss = -this.#gain(lead < 0 ? Math.max(-1, size / lead) : -1, size);
      // Kelly's stake, held back by the worst that could happen, whether or not it has been seen.
      const stake = 1 / (meanSquare / hopedGain + worstLoss);
      const gain = this.#gain(value, size);
      account.logWealth += Math.log1p(stake * gain);
      account.squaredGains += gain * gain;
    }
  }

  #gain(value: number, size: number): number {
    return value - (this.#lead * (size + (value * value) / size)) / 2;
  }
}
