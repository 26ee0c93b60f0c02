export { wilsonInterval } from "@parlour/core/internal/basics";

/** A range that holds the true value 95 times in 100. */
export type Interval = readonly [low: number, high: number];
