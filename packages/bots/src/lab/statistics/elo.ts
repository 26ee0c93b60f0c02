import type { Interval } from "./intervals.ts";

/** A difference in Elo. Null stands for a score of 0 or 1, which no finite difference gives. */
export interface EloDifference {
  readonly elo: number | null;
  /** At 95%, taken over seeds. It is null as a whole for one seed, or if every seed gave the same games. */
  readonly eloInterval: readonly [low: number | null, high: number | null] | null;
}

function eloOf(score: number): number | null {
  return score > 0 && score < 1 ? 400 * Math.log10(score / (1 - score)) : null;
}

export function eloDifference(score: number, interval: Interval | null): EloDifference {
  return { elo: eloOf(score), eloInterval: interval && [eloOf(interval[0]), eloOf(interval[1])] };
}
