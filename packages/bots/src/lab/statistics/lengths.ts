const MOST_BARS = 16;

interface Bar {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Spread {
  readonly mean: number;
  readonly median: number;
  readonly p90: number;
  readonly p99: number;
  readonly max: number;
  readonly histogram: readonly Bar[];
}

/** Counts how often each length comes up, so that percentiles are exact and more games need no more memory. */
export class Lengths {
  readonly #games = new Map<number, number>();

  add(length: number): void {
    this.#games.set(length, (this.#games.get(length) ?? 0) + 1);
  }

  get spread(): Spread {
    const counts = [...this.#games].sort(([one], [other]) => one - other);
    const total = counts.reduce((sum, [, games]) => sum + games, 0);
    /** The shortest length that at least this many games in 100 don't pass. */
    const percentile = (percent: number): number => {
      let passed = 0;
      return counts.find(([, games]) => 100 * (passed += games) >= percent * total)?.[0] ?? 0;
    };
    const [min, p99, max] = [percentile(0), percentile(99), percentile(100)];
    return {
      mean: counts.reduce((sum, [length, games]) => sum + length * games, 0) / Math.max(1, total),
      median: percentile(50),
      p90: percentile(90),
      p99,
      max,
      histogram: total === 0 ? [] : histogramOf(counts, min, p99, max),
    };
  }
}

/** Bars of a round width up to the 99th percentile, and one more for the rest, so that a long tail can't flatten it. */
function histogramOf(counts: readonly [number, number][], min: number, p99: number, max: number): Bar[] {
  const width = roundWidth((p99 - min + 1) / MOST_BARS);
  const bars: Bar[] = [];
  for (let from = min - (min % width); from <= max; from = (bars.at(-1)?.to ?? max) + 1) {
    const to = from > p99 ? Math.max(max, from + width - 1) : from + width - 1;
    const games = counts.reduce(
      (sum, [length, count]) => sum + (length >= from && length <= to ? count : 0),
      0,
    );
    bars.push({ from, to, games });
  }
  return bars;
}

/** The first of 1, 2, 5, 10, 20, 50… that is at least `least`. */
function roundWidth(least: number): number {
  for (let power = 1; ; power *= 10) {
    const factor = [1, 2, 5].find((candidate) => candidate * power >= least);
    if (factor !== undefined) return factor * power;
  }
}
