// The generalised sequential probability ratio test of chess engines' testers. It assumes no shape for the results: for
// each bound it finds the likeliest distribution with that normalised Elo, and compares the two.

const ERROR_RATE = 0.05;

/** Wald's bound: the test ends when the log-likelihood ratio is this far from 0. */
export const LLR_BOUND = /* @__PURE__ */ Math.log((1 - ERROR_RATE) / ERROR_RATE);

/** Normalised Elo is a game's mean edge over its standard deviation, times 800 / ln 10. A seed is two games. */
const EFFECT_PER_ELO = (Math.SQRT2 * Math.LN10) / 800;

/** The extremes are possible even before they are seen, so each counts as this much of a seed. */
const TRACE = 0.001;
const MOST_STEPS = 60;
const CLOSE_ENOUGH = 1e-7;

/** Two differences in normalised Elo: what counts as no stronger, and what counts as stronger. */
export type EloBounds = readonly [lower: number, upper: number];

/** A difference between two bots, and on how many seeds it came up. */
export interface Bin {
  readonly value: number;
  readonly seeds: number;
}

/** How much better the upper bound explains the seeds than the lower one does. No difference is bigger than `reach`. */
export function logLikelihoodRatio(seen: readonly Bin[], reach: number, [lower, upper]: EloBounds): number {
  const bins = [
    ...seen.map(({ value, seeds }) => ({ value: value / reach, seeds })),
    ...[-1, 1].map((value) => ({ value, seeds: TRACE })),
  ];
  return logLikelihood(bins, upper * EFFECT_PER_ELO) - logLikelihood(bins, lower * EFFECT_PER_ELO);
}

/**
 * Of the likeliest distribution whose mean is `effect` standard deviations, over that of the seeds' own. Near a guess at
 * its mean and deviation, that condition is that `excess` averages 0, so each step meets that and guesses again.
 */
function logLikelihood(bins: readonly Bin[], effect: number): number {
  const total = (part: (value: number) => number): number =>
    bins.reduce((sum, { value, seeds }) => sum + seeds * part(value), 0);
  const allSeeds = total(() => 1);
  // The first guess is a distribution on the two extremes alone.
  let deviation = 1 / Math.hypot(1, effect);
  let mean = effect * deviation;
  let likelihood = Infinity;
  for (let step = 0; step < MOST_STEPS; step++) {
    const excess = (value: number): number =>
      value - (effect * (deviation + (value - mean) ** 2 / deviation)) / 2;
    const tilt = tiltFor(bins.map(({ value, seeds }) => ({ value: excess(value), seeds })));
    const weight = (value: number): number => 1 / (1 + tilt * excess(value));
    const earlier = likelihood;
    likelihood = total((value) => Math.log(weight(value)));
    if (Math.abs(likelihood - earlier) < CLOSE_ENOUGH * allSeeds) break;
    const nextMean = total((value) => weight(value) * value) / allSeeds;
    deviation = Math.sqrt(total((value) => weight(value) * (value - nextMean) ** 2) / allSeeds);
    mean = nextMean;
  }
  return likelihood;
}

/** The likeliest way to make the values average 0 weighs each by 1 / (1 + tilt × value). This finds the tilt. */
function tiltFor(bins: readonly Bin[]): number {
  const values = bins.map(({ value }) => value);
  let [low, high, tilt] = [-1 / Math.max(...values), -1 / Math.min(...values), 0];
  for (let step = 0; step < MOST_STEPS; step++) {
    let [sum, slope] = [0, 0];
    for (const { value, seeds } of bins) {
      const weighed = value / (1 + tilt * value);
      sum += seeds * weighed;
      slope += seeds * weighed ** 2;
    }
    if (sum ** 2 < slope * CLOSE_ENOUGH ** 2) break;
    if (sum > 0) low = tilt;
    else high = tilt;
    // Newton's step, unless that would leave the range in which every weight is positive.
    const next = tilt + sum / slope;
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  return tilt;
}
