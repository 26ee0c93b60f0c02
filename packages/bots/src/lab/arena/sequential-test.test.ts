import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { auction } from "../../../../core/test/auction.ts";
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
