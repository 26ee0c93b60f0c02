import type { Interval } from "./intervals.ts";

/** A mean per game, kept as sums. The games on a seed are one deal played from each side, and so one observation. */
export class MeanOverSeeds {
  total = 0;
  #games = 0;
  #seeds = 0;
  /** Over the seeds before the latest, the sums of the products of each one's total and its number of games. */
  readonly #products = { totalTotal: 0, totalGames: 0, gamesGames: 0 };
  #latest = { seed: "", total: 0, games: 0 };

  get mean(): number {
    return this.total / Math.max(1, this.#games);
  }

  /** Student's, at 95%. Null with only one seed. */
  get interval(): Interval | null {
    if (this.#seeds < 2) return null;
    const { mean } = this;
    const reach = studentsT(this.#seeds - 1) * this.#standardError(mean);
    return [mean - reach, mean + reach];
  }

  /** The games on one seed come one after another. */
  add(seed: string, value: number): void {
    if (seed !== this.#latest.seed) this.#beginSeed(seed);
    this.#latest.total += value;
    this.#latest.games++;
    this.total += value;
    this.#games++;
  }

  #beginSeed(seed: string): void {
    const { total, games } = this.#latest;
    this.#products.totalTotal += total * total;
    this.#products.totalGames += total * games;
    this.#products.gamesGames += games * games;
    this.#latest = { seed, total: 0, games: 0 };
    this.#seeds++;
  }

  /** From how far each seed's total lies from what the mean gives for as many games. */
  #standardError(mean: number): number {
    const { totalTotal, totalGames, gamesGames } = this.#products;
    const earlier = totalTotal - 2 * mean * totalGames + mean * mean * gamesGames;
    const squares = Math.max(0, earlier) + (this.#latest.total - mean * this.#latest.games) ** 2;
    return Math.sqrt((squares * this.#seeds) / (this.#seeds - 1)) / this.#games;
  }
}

const FIRST_STUDENTS_T = [12.706, 4.303, 3.182, 2.776];

/** How many standard errors a 95% interval reaches. Past the table, the series is right to within 0.1%. */
function studentsT(freedom: number): number {
  return FIRST_STUDENTS_T[freedom - 1] ?? 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
}
