import { BoundedMean } from "./bounded-mean.ts";
import { sumOfRanges, type Interval } from "./intervals.ts";

/** A mean per game. The games on a seed are one deal played from each side, and so one observation. */
export class MeanOverSeeds {
  total = 0;
  #games = 0;
  #onThisSeed = 0;
  readonly #gamesPerSeed: number;
  readonly #seeds: BoundedMean;

  /** `ranges` has the least and the most that each game of a seed can give. */
  constructor(ranges: readonly Interval[], plannedSeeds: number) {
    this.#gamesPerSeed = ranges.length;
    this.#seeds = new BoundedMean(sumOfRanges(ranges), plannedSeeds);
  }

  get mean(): number {
    return this.total / Math.max(1, this.#games);
  }

  get wholeSeeds(): number {
    return this.#seeds.count;
  }

  /** At 95%, from the whole seeds. It is stretched to the mean, if the games of a last part of one put that outside. */
  get interval(): Interval {
    const [low, high] = this.#seeds.interval;
    return [Math.min(this.mean, low / this.#gamesPerSeed), Math.max(this.mean, high / this.#gamesPerSeed)];
  }

  /** The games on one seed come one after another. */
  add(value: number): void {
    this.total += value;
    this.#onThisSeed += value;
    if (++this.#games % this.#gamesPerSeed > 0) return;
    this.#seeds.add(this.#onThisSeed);
    this.#onThisSeed = 0;
  }
}
