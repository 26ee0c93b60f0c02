import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { auction } from "../../../../core/test/auction.ts";
import { sequentialRuns, SHAPES } from "../../../test/sequential-runs.ts";
import { arena, perfect, random, tactical } from "../../index.ts";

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

test.each(SHAPES)("with %s, few runs at either bound give the other's verdict", (_, shape) => {
  const sharesAt = (elo) => sequentialRuns(shape, { bounds: [0, 80], elo, runs: 100 });
  expect(sharesAt(0)["not-stronger"]).toBeGreaterThan(0.9);
  expect(sharesAt(80).stronger).toBeGreaterThan(0.9);
});

test("between equal bots, the edge and the intervals of a run that it stopped are still true", async () => {
  const twin = { name: "twin", choose: (turn) => turn.random.fork(1).pick(turn.moves) };
  let errors = 0;
  for (let seed = 0; seed < 300; seed++) {
    // These bounds stop a run just when one bot looks the better.
    const { edge, standings, pairings } = await arena(ticTacToe, {
      bots: [random, twin],
      sprt: [-60, 60],
      seed: `${seed}`,
    });
    if (edge.isMoreThanChance || standings[0].interval[0] > 0.5 || pairings[0].eloInterval[0] > 0) errors++;
  }
  expect(errors).toBeLessThanOrEqual(15);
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
  const { sprt } = await arena(auction({ rules: { payoffRange: () => [-10, 10] } }), {
    bots: [bidder(12), bidder(3)],
    sprt: [0, 20],
  });
  expect(sprt.verdict).toBe("not-stronger");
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
