import { describe, expect, test } from "vitest";
import { sequentialRuns, SHAPES } from "./sequential-runs.ts";

describe.each(SHAPES)("with %s", (_, shape) => {
  // 400 runs put a rate of 5% within 2.5 points, 49 times in 50.
  describe.each([[[0, 20]], [[-20, 20]], [[20, 60]]])("between %j", (bounds) => {
    test("at least 95% of runs at the lower bound say not stronger", () => {
      expect(sequentialRuns(shape, { bounds, elo: bounds[0], runs: 400 })["not-stronger"]).toBeGreaterThan(
        0.925,
      );
    });

    test("at least 95% of runs at the upper bound say stronger", () => {
      expect(sequentialRuns(shape, { bounds, elo: bounds[1], runs: 400 }).stronger).toBeGreaterThan(0.925);
    });
  });
});
