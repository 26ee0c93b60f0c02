import { Random, ticTacToe } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { auction } from "../../../../core/test/auction.ts";
import { arena, perfect, random, tactical } from "../../index.ts";
import { PairedDifferences } from "../statistics/paired-differences.ts";
import { SequentialTest } from "./sequential-test.ts";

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

test("in real games between equal bots too, few runs say stronger", async () => {
  const twin = { name: "twin", choose: (turn) => turn.random.fork(1).pick(turn.moves) };
  const verdicts = [];
  for (let seed = 0; seed < 200; seed++)
    verdicts.push(
      (await arena(ticTacToe, { bots: [random, twin], sprt: [0, 80], seed: `${seed}` })).sprt.verdict,
    );
  expect(verdicts).not.toContain(null);
  expect(verdicts.filter((verdict) => verdict === "stronger").length).toBeLessThan(16);
});

test("the verdict is on the first bot, and the report is of the games up to it", async () => {
  const { sprt, standings } = await arena(ticTacToe, { bots: [tactical, random], sprt: [0, 20] });
  expect(sprt).toMatchObject({ verdict: "stronger", games: standings[0].games });
  expect(sprt.llr).toBeCloseTo(3, 0);
  expect((await arena(ticTacToe, { bots: [random, tactical], sprt: [0, 20] })).sprt.verdict).toBe(
    "not-stronger",
  );
});

test("bots that always draw, in different ways, are not stronger", async () => {
  const twin = { ...perfect, name: "twin" };
  expect((await arena(ticTacToe, { bots: [perfect, twin], sprt: [0, 50] })).sprt.verdict).toBe(
    "not-stronger",
  );
});

test("it goes by payoffs, where winning every game may be a loss", async () => {
  const bidder = (least) => ({
    name: `from-${least}`,
    choose: (turn) => `bid ${least + turn.random.int(3)}`,
  });
  const { sprt } = await arena(auction(), { bots: [bidder(12), bidder(3)], sprt: [0, 20] });
  expect(sprt).toMatchObject({ verdict: "not-stronger", games: 200 });
});

test("there is no verdict at the cap", async () => {
  const { sprt } = await arena(ticTacToe, { bots: [tactical, random], sprt: [0, 20], games: 10 });
  expect(sprt).toMatchObject({ verdict: null, games: 10 });
});

test.each([[[20, 0]], [[0]], [[0, NaN]], [[0, 5000]], ["0,20"]])(
  "the bounds %j are refused",
  async (sprt) => {
    await expect(arena(ticTacToe, { bots: [tactical, random], sprt })).rejects.toThrow("the lower first");
  },
);

test("a third bot is refused", async () => {
  await expect(arena(ticTacToe, { bots: [tactical, random, perfect], sprt: [0, 20] })).rejects.toThrow(
    "two bots, not 3",
  );
});
