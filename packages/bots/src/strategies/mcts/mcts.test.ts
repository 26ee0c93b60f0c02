import { exploration, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { arena, mcts, mctsWith, perfect, playGame, random, simulate } from "../../index.ts";

test("at its default effort it loses none of 1,000 games to perfect, which a feeble search does", async () => {
  const lossesOf = async (bot, games) =>
    (await arena(ticTacToe, { bots: [bot, perfect], games })).standings.find((row) => row.bot === bot.name)
      .losses;
  expect(await lossesOf(mcts, 1_000)).toBe(0);
  expect(await lossesOf(mctsWith({ iterations: 20 }), 50)).toBeGreaterThan(0);
});

test("it beats random from the second seat", async () => {
  const { wins } = await simulate(ticTacToe, { seats: [random, mcts], games: 100 });
  expect(wins[0]).toBe(0);
  expect(wins[1]).toBeGreaterThan(75);
});

test("with secrets, it learns to throw its one stone before it walks among mines", async () => {
  const options = { map: ["* *", "* *"], stones: 2 };
  const { wins } = await simulate(exploration, {
    seats: [mctsWith({ iterations: 1_000 })],
    options,
    games: 5,
    maxMoves: 60,
  });
  expect(wins[0]).toBeGreaterThanOrEqual(4);
});

test("it plays through moves that need no decision", async () => {
  const options = { pickup: "choose", maxBattles: 10 };
  const { outcome, record } = await playGame(war, { seats: [mctsWith({ iterations: 20 }), random], options });
  expect(outcome.reason).not.toBe("forfeit");
  expect(record.seats).toEqual(["mcts-20", "random"]);
});

test("an effort that isn't a count is refused", () => {
  expect(() => mctsWith({ iterations: 0 })).toThrow("iterations is a whole number from 1 up, not 0.");
});
