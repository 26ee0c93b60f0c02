import { arena, playGame, random, scripted } from "@parlour/bots";
import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import centre from "./centre-bot.ts";

test("answers a corner with the centre", async () => {
  const { record } = await playGame(ticTacToe, { seats: [scripted(["a1"]), centre], maxMoves: 2 });
  expect(record.moves).toEqual(["a1", "b2"]);
});

test("beats random by more than chance", async () => {
  const { edge } = await arena(ticTacToe, { bots: [random, centre], games: 200, seed: "1" });
  expect(edge).toMatchObject({ leader: "centre", isMoreThanChance: true });
});
