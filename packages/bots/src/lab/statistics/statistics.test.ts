import { expect, test } from "vitest";
import { wilsonInterval } from "./intervals.ts";
import { Lengths } from "./lengths.ts";
import { PairedDifferences } from "./paired-differences.ts";

// The worked examples of Newcombe (1998), Statistics in Medicine 17.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i in %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test.each([
  [0, 0, 1],
  [5, 0, 0.0625],
  [15, 5, 0.0414],
  [60, 40, 0.0569],
  [50, 50, 1],
])("%i seeds ahead and %i behind is close to the exact sign test's %f", (ahead, behind, exact) => {
  const differences = new PairedDifferences();
  for (let seed = 0; seed < ahead + behind + 9; seed++) {
    differences.add(seed < ahead ? 0.5 : seed < ahead + behind ? -0.5 : 0);
  }
  expect(differences.pValue).toBeGreaterThan(exact - 0.001);
  expect(differences.pValue).toBeLessThan(exact + 0.015);
});

test("a wide gap gets the normal curve's far tail", () => {
  const differences = new PairedDifferences();
  for (let seed = 0; seed < 10_000; seed++) differences.add(seed < 5250 ? 1 : -1);
  // z is 4.99, and the C library's erfc(4.99 / √2) is 6.0379e-7.
  expect(differences.pValue / 6.0379e-7).toBeCloseTo(1, 3);
});

function spreadOf(values) {
  const lengths = new Lengths();
  for (const value of values) lengths.add(value);
  return lengths.spread;
}

test("percentiles are exact, and a long tail shares one bar", () => {
  const { histogram, ...figures } = spreadOf([...Array.from({ length: 99 }, (_, index) => index + 1), 5050]);
  expect(figures).toEqual({ mean: 100, median: 50, p90: 90, p99: 99, max: 5050 });
  expect(histogram).toHaveLength(11);
  expect(histogram[0]).toEqual({ from: 0, to: 9, games: 9 });
  expect(histogram.at(-1)).toEqual({ from: 100, to: 5050, games: 1 });
});

test("one length makes one bar, and no games make none", () => {
  expect(spreadOf([9, 9]).histogram).toEqual([{ from: 9, to: 9, games: 2 }]);
  expect(spreadOf([])).toMatchObject({ mean: 0, max: 0, histogram: [] });
});
