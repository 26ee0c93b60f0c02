import { exploration, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { random } from "../strategies/random.ts";
import { perfect } from "../games/tic-tac-toe/perfect.ts";
import { arena } from "./arena/arena.ts";
import { playGame } from "./play-game.ts";

test("takes an option as its flag spells it", async () => {
  const play = (map) => playGame(exploration, { options: { map }, seats: [random] });
  expect(await play(". . / * o2")).toEqual(await play([". .", "* o2"]));
});

test("starts from the position that some moves lead to, in any spelling", async () => {
  const moves = ["A1", "a2", "2", "b2"];
  const { record } = await playGame(ticTacToe, { seats: [perfect, random], moves, maxMoves: 1 });
  expect(record.moves).toEqual(["a1", "a2", "b1", "b2", "c1"]);
});

test("refuses a position that can't be reached", async () => {
  await expect(playGame(ticTacToe, { seats: [random, random], moves: ["a1", "a1"] })).rejects.toThrow(
    /move 2/i,
  );
});

test("gives what a bot threw, and otherwise no error", async () => {
  const error = new RangeError("off the board");
  const result = await playGame(ticTacToe, {
    seats: [random, { name: "bad", choose: () => Promise.reject(error) }],
  });
  expect(result.error).toBe(error);
  expect(await playGame(ticTacToe, { seats: [random, random] })).not.toHaveProperty("error");
});

test("a saved strategy is refused where the options aren't those that it was solved for", async () => {
  const solved = { ...random, solvedFor: { occupied: "retry" } };
  const [seats, options] = [[solved, random], { occupied: "forfeit" }];
  const refusal = { code: "bad-bot", message: 'It was solved for other options: {"occupied":"retry"}.' };
  await expect(playGame(ticTacToe, { seats, options })).rejects.toMatchObject(refusal);
  await expect(arena(ticTacToe, { bots: seats, options })).rejects.toMatchObject(refusal);
  expect((await playGame(ticTacToe, { seats })).outcome).not.toBeNull();
});
