import { optionError } from "@parlour/core";
import type { PairedDifferences } from "../statistics/paired-differences.ts";
import { LLR_BOUND, logLikelihoodRatio, type EloBounds } from "../statistics/sprt.ts";

export const SPRT_GAMES = 100_000;
const WIDEST_BOUND = 1_000;
const MOST_POINTS_ON_A_SEED = 2;

/** Small gains may hide a rare big loss, which a few seeds wouldn't show. */
const FEWEST_SEEDS_FOR_PAYOFFS = 100;

/** Bots that have only repeated themselves for this long are taken to have no chance in them. */
const MOST_REPEATED_SEEDS = 500;

export interface Sprt {
  /** Whether the first bot is stronger than the second. Null if the games ran out, or were all repeats. */
  readonly verdict: "stronger" | "not-stronger" | null;
  /** The log-likelihood ratio. The verdict comes when it passes 2.94, either way. */
  readonly llr: number;
  readonly games: number;
}

interface Evidence {
  /** The first bot's results less the second's. */
  readonly differences: PairedDifferences;
  readonly hasPayoffs: boolean;
  readonly areRepeats: boolean;
}

/** A sequential probability ratio test between two bots, which is looked at after each seed. */
export class SequentialTest {
  readonly bounds: EloBounds;
  llr = 0;
  verdict: Sprt["verdict"] = null;
  isOver = false;

  constructor(bounds: EloBounds, botCount: number) {
    if (botCount !== 2) throw optionError("sprt", `it compares two bots, not ${botCount}.`);
    if (!areBounds(bounds)) {
      const range = `from -${WIDEST_BOUND} to ${WIDEST_BOUND}`;
      throw optionError(
        "sprt",
        `it takes two differences in Elo, ${range} and the lower first, such as 0,20.`,
      );
    }
    this.bounds = bounds;
  }

  weigh({ differences, hasPayoffs, areRepeats }: Evidence): void {
    const { seeds, bins } = differences;
    const reach = (hasPayoffs && differences.reach) || MOST_POINTS_ON_A_SEED;
    this.llr = areRepeats ? 0 : logLikelihoodRatio(bins, reach, this.bounds);
    const hasEnough = seeds >= (hasPayoffs ? FEWEST_SEEDS_FOR_PAYOFFS : 2);
    if (hasEnough && Math.abs(this.llr) >= LLR_BOUND)
      this.verdict = this.llr > 0 ? "stronger" : "not-stronger";
    this.isOver = this.verdict !== null || (areRepeats && seeds >= MOST_REPEATED_SEEDS);
  }
}

function areBounds(given: unknown): boolean {
  const isElo = (bound: unknown): boolean => typeof bound === "number" && Math.abs(bound) <= WIDEST_BOUND;
  return Array.isArray(given) && given.length === 2 && given.every(isElo) && given[0] < given[1];
}
