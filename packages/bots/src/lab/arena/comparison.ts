import { at, range } from "@parlour/core/internal/basics";
import type { Result } from "../experiment.ts";
import { PairedDifferences } from "../statistics/paired-differences.ts";

type Measure = (bot: number, result: Result) => number;

/** Each bot beside each other one, seed by seed, in one measure of a game. */
export class Comparison {
  readonly #measure: Measure;
  readonly #byPair: readonly (readonly PairedDifferences[])[];

  constructor(botCount: number, measure: Measure) {
    this.#measure = measure;
    this.#byPair = range(botCount).map(() => range(botCount).map(() => new PairedDifferences()));
  }

  between(bot: number, rival: number): PairedDifferences {
    return at(at(this.#byPair, bot), rival);
  }

  /** Games on one seed aren't independent, so together they are one observation. */
  addSeed(results: readonly Result[]): void {
    const sums = this.#byPair.map((_, bot) =>
      results.reduce(
        (sum, result) => sum + (result.lineUp.includes(bot) ? this.#measure(bot, result) : 0),
        0,
      ),
    );
    this.#byPair.forEach((row, bot) => {
      for (const [rival, differences] of row.entries()) differences.add(at(sums, bot) - at(sums, rival));
    });
  }
}
