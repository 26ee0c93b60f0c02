import { at, range } from "@parlour/core";
import type { Result } from "../experiment.ts";
import type { Schedule } from "../payoffs.ts";
import { BoundedMean } from "../statistics/bounded-mean.ts";
import { sumOfRanges, type Interval } from "../statistics/intervals.ts";
import { PairedDifferences } from "../statistics/paired-differences.ts";

/** What a bot gets from a game that it plays in, such as points. */
interface Measure {
  of(bot: number, result: Result): number;
  rangeOf(bot: number, lineUp: readonly number[]): Interval;
}

/** One bot's results less another's, seed by seed. */
interface Differences {
  /** For a test that holds for any results, wherever the run stops. */
  readonly bounded: BoundedMean;
  /** For a keener test, which needs small results and a fixed number of games. */
  readonly paired: PairedDifferences;
  /** The latest, as a share of the greatest that there could be. */
  latest: number;
}

/** Each bot beside each other one, in one measure of a game. */
export class Comparison {
  readonly #measure: Measure;
  /** The greatest difference on a seed. Every bot takes the same seats, so it is the same for any two. */
  readonly #reach: number;
  readonly #byPair: readonly (readonly Differences[])[];

  constructor(botCount: number, { lineUps, seeds }: Schedule, measure: Measure) {
    const own = lineUps.filter((lineUp) => lineUp.includes(0));
    const [least, most] = sumOfRanges(own.map((lineUp) => measure.rangeOf(0, lineUp)));
    const reach = most - least;
    this.#measure = measure;
    this.#reach = reach;
    this.#byPair = range(botCount).map(() =>
      range(botCount).map(() => ({
        bounded: new BoundedMean([-reach, reach], seeds),
        paired: new PairedDifferences(),
        latest: 0,
      })),
    );
  }

  between(bot: number, rival: number): Differences {
    return at(at(this.#byPair, bot), rival);
  }

  /** Games on one seed aren't independent, so together they are one observation. */
  addSeed(results: readonly Result[]): void {
    const sums = this.#byPair.map((_, bot) =>
      results.reduce(
        (sum, result) => sum + (result.lineUp.includes(bot) ? this.#measure.of(bot, result) : 0),
        0,
      ),
    );
    this.#byPair.forEach((row, bot) => {
      for (const [rival, differences] of row.entries()) {
        const difference = at(sums, bot) - at(sums, rival);
        differences.bounded.add(difference);
        differences.paired.add(difference);
        differences.latest = this.#reach > 0 ? difference / this.#reach : 0;
      }
    });
  }
}
