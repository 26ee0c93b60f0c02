// The normal distribution leaves 2.5% beyond this in each tail.
const Z_95 = 1.959964;

/** A range that holds the true value 95 times in 100. */
export type Interval = readonly [low: number, high: number];

/** Wilson's score interval, which stays honest for few trials and for rates near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const scale = trials + Z_95 ** 2;
  return [
    successes === 0 ? 0 : (centre - reach) / scale,
    successes === trials ? 1 : (centre + reach) / scale,
  ];
}
