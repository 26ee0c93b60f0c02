import { Random } from "@parlour/core";
import { expect, test } from "vitest";
import { BoundedMean } from "./bounded-mean.ts";

function meanOf(count, draw, range = [-200, 200]) {
  const mean = new BoundedMean(range, count);
  for (let left = count; left > 0; left--) mean.add(draw());
  return mean;
}

test.each([
  [0.5, 10],
  [0.1, 100],
  [0.01, 100],
  [0.003, 300],
  [0.003, 2_000],
])("with a big loss at a chance of %f, %i values keep the error rates", (share, count) => {
  const chance = Random.seeded("coverage");
  const truth = 1.5 - 201.5 * share;
  const runs = Array.from({ length: 300 }, () => meanOf(count, () => (chance.float() < share ? -200 : 1.5)));
  const misses = runs.filter(({ interval: [low, high] }) => truth < low || truth > high);
  expect(misses.length).toBeLessThanOrEqual(15);
  expect(runs.filter((run) => run.pValueOf(truth) < 0.05)).toEqual(misses);
});

test("a run that stops as soon as it looks significant still errs at most 1 time in 20", () => {
  const chance = Random.seeded("peeking");
  let errors = 0;
  for (let run = 0; run < 400; run++) {
    const mean = new BoundedMean([-1, 1], 500);
    while (mean.count < 500 && mean.pValueOf(0) >= 0.05) mean.add(chance.pick([-1, 1]));
    if (mean.pValueOf(0) < 0.05) errors++;
  }
  expect(errors).toBeGreaterThan(0);
  expect(errors).toBeLessThanOrEqual(20);
});

test("values that never varied leave room for what could have come up unseen", () => {
  // A loss at a chance of 3.6% stays away from 100 values in 1 run of 40.
  const unseen = 1 - 0.025 ** (1 / 100);
  const [low] = meanOf(100, () => 1.5).interval;
  expect(low).toBeLessThan(1.5 - 201.5 * unseen);
  expect(low).toBeGreaterThan(1.5 - 201.5 * unseen * 1.5);
});

test.each([20, 200])(
  "values of ±%i get under twice the normal interval, whatever the range allows",
  (size) => {
    let sign = 1;
    const [low, high] = meanOf(10_000, () => size * (sign = -sign)).interval;
    expect(low).toBeCloseTo(-high);
    // Hoeffding's would reach 5.4 for both.
    expect(high).toBeGreaterThan((1.96 * size) / 100);
    expect(high).toBeLessThan((1.75 * 1.96 * size) / 100);
  },
);

test("no values give the whole range, and a range of one value gives that", () => {
  expect(meanOf(0).interval).toEqual([-200, 200]);
  expect(meanOf(50, () => 0, [0, 0]).interval).toEqual([0, 0]);
  expect(meanOf(50, () => 0, [0, 0]).pValueOf(0)).toBe(1);
});
