// Inference on a mean by betting. If the mean were m, a gambler who staked a fixed share of their wealth on each value
// being above m would have a fair game, and by Ville's inequality would ever multiply that wealth by k with a chance of
// at most 1 / k. So a mean at which they grow rich is ruled out. This needs only independent values in a known range,
// and it holds wherever a run stops.

import type { Interval } from "./intervals.ts";

/** A 95% interval may miss on each side once in this many runs. */
const ODDS_ON_EACH_SIDE = 40;
const BOLDEST_STAKE = 0.9;
const GRID_STEPS = 2048;
const BISECTIONS = 40;

/** How far a value is from the end of the range that a bet fears, from 0 to 1, and how often it came up. */
type Counts = readonly (readonly [distance: number, count: number])[];

export class BoundedMean {
  count = 0;
  readonly #range: Interval;
  /** Wealth is split evenly between these. Bold ones suit values that vary little, and timid ones the rest. */
  readonly #stakes = [BOLDEST_STAKE];
  /** By step of the grid. */
  readonly #counts = new Map<number, number>();

  /** `planned` is how many values are expected. It tunes the stakes, and any other number is still sound. */
  constructor(range: Interval, planned: number) {
    this.#range = range;
    for (let stake = BOLDEST_STAKE / 2; stake > 2 / Math.sqrt(planned); stake /= 2) this.#stakes.push(stake);
  }

  /** At 95%. */
  get interval(): Interval {
    const [least, most] = this.#range;
    return [
      least + (most - least) * this.#lowestMean(this.#fromBelow),
      most - (most - least) * this.#lowestMean(this.#fromAbove),
    ];
  }

  /** At most how often values with this mean would look so unlike it, either way. */
  pValueOf(mean: number): number {
    const place = this.#placeOf(mean);
    const wealth = Math.max(this.#wealth(this.#fromBelow, place), this.#wealth(this.#fromAbove, 1 - place));
    return Math.min(1, Math.max(2 / wealth, Number.EPSILON));
  }

  /**
   * So that more values need no more memory, each is shared between the two nearest steps of a grid, keeping its mean.
   * The logarithm of wealth is concave, so that can only understate the evidence.
   */
  add(value: number): void {
    const place = GRID_STEPS * this.#placeOf(value);
    const step = Math.floor(place);
    this.#addAt(step, step + 1 - place);
    if (place > step) this.#addAt(step + 1, place - step);
    this.count++;
  }

  get #fromBelow(): Counts {
    return [...this.#counts].map(([step, count]) => [step / GRID_STEPS, count]);
  }

  get #fromAbove(): Counts {
    return this.#fromBelow.map(([distance, count]) => [1 - distance, count]);
  }

  #addAt(step: number, count: number): void {
    this.#counts.set(step, (this.#counts.get(step) ?? 0) + count);
  }

  #placeOf(value: number): number {
    const [least, most] = this.#range;
    return most > least ? Math.min(1, Math.max(0, (value - least) / (most - least))) : 0.5;
  }

  /** From 1, after betting on each value to be above `mean`. */
  #wealth(counts: Counts, mean: number): number {
    let wealth = 0;
    for (const stake of this.#stakes) {
      let growth = 0;
      for (const [distance, count] of counts) growth += count * Math.log1p(stake * (distance / mean - 1));
      wealth += Math.exp(growth);
    }
    return wealth / this.#stakes.length;
  }

  #lowestMean(counts: Counts): number {
    let [ruledOut, possible] = [0, 1];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (ruledOut + possible) / 2;
      if (this.#wealth(counts, middle) >= ODDS_ON_EACH_SIDE) ruledOut = middle;
      else possible = middle;
    }
    return ruledOut;
  }
}
