import { errorFunction } from "simple-statistics";

/** Differences between two bots' points on the same seeds, kept as sums. */
export class PairedDifferences {
  #sum = 0;
  #sumOfSquares = 0;
  #unequal = 0;

  add(difference: number): void {
    this.#sum += difference;
    this.#sumOfSquares += difference ** 2;
    if (difference !== 0) this.#unequal++;
  }

  /**
   * How often two equal bots would be this far apart, either way: between equals, each difference is as likely to
   * have the other sign. The normal curve stands in for trying every choice of signs, and flatters a handful of
   * differences, so it is never taken below the chance that they all have one sign.
   */
  get pValue(): number {
    if (this.#unequal === 0) return 1;
    const typical = Math.sqrt(this.#sumOfSquares / this.#unequal);
    const z = Math.max(0, Math.abs(this.#sum) - typical) / Math.sqrt(this.#sumOfSquares);
    return Math.min(1, Math.max(bothTailsBeyond(z), 2 ** (1 - this.#unequal)));
  }
}

/**
 * The library's own normal distribution is a table that stops at z = 3.09, so this takes the error function. One minus
 * that can't tell a chance below the last place of 1 from none at all.
 */
function bothTailsBeyond(z: number): number {
  return Math.max(1 - errorFunction(z / Math.SQRT2), Number.EPSILON);
}
