import { expect, test } from "vitest";
import { range } from "../basics/lists.ts";
import { BAND_KEYS, bandKey, fillShares, HIGH, LOW, MIDDLE, PATTERNS } from "./patterns.ts";

/** Every way to hold `size` cards, as values from `lowest` up. */
function patternsOf(size, lowest = 0) {
  if (size === 0) return [[]];
  if (lowest === 13) return [];
  return range(Math.min(4, size) + 1).flatMap((count) =>
    patternsOf(size - count, lowest + 1).map((rest) => [...Array(count).fill(lowest), ...rest]),
  );
}

test("each pattern of five to seven cards has a number of its own", () => {
  const bands = [LOW, MIDDLE, HIGH].map((band) => {
    const shares = new Int32Array(BAND_KEYS);
    fillShares(shares, band);
    return (values) => shares[values.reduce((key, value) => key + bandKey(band, value), 0)];
  });
  const numbers = [5, 6, 7]
    .flatMap((size) => patternsOf(size))
    .map((values) => bands.reduce((number, shareOf) => number + shareOf(values), 0));
  const inRange = numbers.filter((number) => number > 0 && number < PATTERNS);
  expect(new Set(inRange).size).toBe(6_175 + 18_395 + 49_205);
});
