// The normal distribution leaves 2.5% beyond this in each tail.
const Z_95 = 1.959964;

/**
 * Wilson's score interval, at 95%, which stays honest for few trials and for rates near 0 or 1. Where a trial can partly
 * succeed, give the sum of the squares of their deviations as `spread`.
 */
export function wilsonInterval(
  successes: number,
  trials: number,
  spread = (successes * (trials - successes)) / trials,
): readonly [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const centre = successes + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt(spread + Z_95 ** 2 / 4);
  const scale = trials + Z_95 ** 2;
  return [
    successes === 0 ? 0 : Math.max(0, (centre - reach) / scale),
    successes === trials ? 1 : Math.min(1, (centre + reach) / scale),
  ];
}

/** Adds points that may have decimals, so that 0.1 and 0.2 make 0.3. */
export function addPoints(one: number, other: number): number {
  return Number((one + other).toFixed(6));
}
