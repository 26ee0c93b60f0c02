import { Random } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { SequentialTest } from "../src/lab/arena/sequential-test.ts";
import { PairedDifferences } from "../src/lab/statistics/paired-differences.ts";

const RUNS = 400;
// A difference of 20 in normalised Elo, in standard deviations of a seed's two games.
const EFFECT = (20 * Math.SQRT2 * Math.LN10) / 800;

function shareFoundStronger(differenceOnSeed, hasPayoffs) {
  const chance = Random.seeded("promise");
  let stronger = 0;
  for (let run = 0; run < RUNS; run++) {
    const [sprt, differences] = [new SequentialTest([0, 20], 2), new PairedDifferences()];
    while (!sprt.isOver) {
      differences.add(differenceOnSeed(chance));
      sprt.weigh({ differences, hasPayoffs, areRepeats: false });
    }
    if (sprt.verdict === "stronger") stronger++;
  }
  return stronger / RUNS;
}

/** Two games, each drawn this often, in which the first bot's edge is `effect`. */
function winsAndDraws(draws, effect) {
  const lead = Math.sqrt(((1 - draws) * effect ** 2) / (2 + effect ** 2));
  const game = (chance) =>
    chance.float() < draws ? 0 : chance.float() < (1 + lead / (1 - draws)) / 2 ? 1 : -1;
  return (chance) => game(chance) + game(chance);
}

/** Mostly small pots, and one in ten a big one. */
function pots(effect) {
  const deviation = Math.sqrt(0.9 * 3 ** 2 + 0.1 * 100 ** 2);
  return (chance) => chance.pick([-1, 1]) * (chance.float() < 0.1 ? 100 : 3) + effect * deviation;
}

/** Nineteen small gains for each big loss. */
function lopsided(effect) {
  return (chance) => (chance.float() < 0.05 ? -19 : 1) + effect * Math.sqrt(19);
}

describe.each([
  ["few draws", (effect) => winsAndDraws(0.1, effect), false],
  ["many draws", (effect) => winsAndDraws(0.9, effect), false],
  ["payoffs", pots, true],
  ["lopsided payoffs", lopsided, true],
])("with %s", (_, differencesAt, hasPayoffs) => {
  // 400 runs put a rate of 5% within 2.5 points, 49 times in 50.
  test("about 5% of runs between equal bots say stronger", () => {
    expect(shareFoundStronger(differencesAt(0), hasPayoffs)).toBeLessThan(0.075);
  });

  test("about 95% of runs at the upper bound do", () => {
    expect(shareFoundStronger(differencesAt(EFFECT), hasPayoffs)).toBeGreaterThan(0.925);
  });
});
