import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { arena, mcts, mctsWith, perfect } from "../src/index.ts";

test("at its default effort mcts loses none of 1,000 games to perfect, which a feeble search does", async () => {
  const lossesOf = async (bot, games) =>
    (await arena(ticTacToe, { bots: [bot, perfect], games })).standings.find((row) => row.bot === bot.name)
      .losses;
  expect(await lossesOf(mcts, 1_000)).toBe(0);
  expect(await lossesOf(mctsWith({ iterations: 20 }), 50)).toBeGreaterThan(0);
});
