import { optionError } from "@parlour/core";
import { LLR_BOUND, LikelihoodRatio, type EloBounds } from "../statistics/sprt.ts";

export const SPRT_GAMES = 100_000;
const WIDEST_BOUND = 1_000;

/** Bots that have only repeated themselves for this long are taken to have no chance in them. */
const MOST_REPEATED_SEEDS = 500;

export interface Sprt {
  /** Whether the first bot is stronger than the second. Null if the games ran out, were all repeats, or had no known range. */
  readonly verdict: "stronger" | "not-stronger" | null;
  /** The log-likelihood ratio. The verdict comes when it passes ln 20, or 3.00, either way. */
  readonly llr: number;
  readonly games: number;
}

/** What one seed says. */
export interface Evidence {
  /** The first bot's result less the second's, as a share of the most that it could be. Null if that isn't known. */
  readonly difference: number | null;
  readonly areRepeats: boolean;
}

/** A sequential test between two bots, which is looked at after each seed. */
export class SequentialTest {
  readonly bounds: EloBounds;
  llr = 0;
  verdict: Sprt["verdict"] = null;
  isOver = false;
  readonly #ratio: LikelihoodRatio;
  #seeds = 0;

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
    this.#ratio = new LikelihoodRatio(bounds);
  }

  weigh({ difference, areRepeats }: Evidence): void {
    if (difference === null) {
      this.llr = 0;
      this.isOver = true;
      return;
    }
    this.#ratio.add(difference);
    this.llr = areRepeats ? 0 : this.#ratio.log;
    // It takes a second seed to tell whether the games are repeats.
    if (++this.#seeds > 1 && Math.abs(this.llr) >= LLR_BOUND)
      this.verdict = this.llr > 0 ? "stronger" : "not-stronger";
    this.isOver = this.verdict !== null || (areRepeats && this.#seeds >= MOST_REPEATED_SEEDS);
  }
}

function areBounds(given: unknown): boolean {
  const isElo = (bound: unknown): boolean => typeof bound === "number" && Math.abs(bound) <= WIDEST_BOUND;
  return Array.isArray(given) && given.length === 2 && given.every(isElo) && given[0] < given[1];
}
