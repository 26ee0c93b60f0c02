export { wilsonInterval } from "@parlour/core/internal";

/** A range that holds the true value 95 times in 100. */
export type Interval = readonly [low: number, high: number];

/** The least and the most that several values can add up to. */
export function sumOfRanges(ranges: readonly Interval[]): Interval {
  return ranges.reduce(([least, most], [low, high]) => [least + low, most + high], [0, 0]);
}
