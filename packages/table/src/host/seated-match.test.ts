import { perfect, random } from "@parlour/bots";
import { dice, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { SavedMatch, SeatedMatch } from "./seated-match.ts";

const CLOCK = { breathe: async () => undefined };
const record = (seats, moves) => ({ version: 1, game: "tic-tac-toe", seats, moves });
const WON = record(["human", "human"], ["a1", "a2", "b1", "b2", "c1"]);

test("a new match names its seats after its bots, and numbers one that has a built-in bot's name", () => {
  const match = SeatedMatch.begin(ticTacToe, [null, { ...random, name: "perfect" }], { seed: "1" });
  expect([match.hasPeople, match.records[0].seats]).toEqual([true, ["human", "perfect#2"]]);
  expect(SeatedMatch.begin(ticTacToe, [perfect, random], {}).hasPeople).toBe(false);
});

test("a saved match goes on with its score, and with the bots that its last game names", async () => {
  const first = new SavedMatch(ticTacToe, WON);
  const host = new SavedMatch(ticTacToe, record(["human", "perfect"], ["a1"]), first)
    .seated()
    .host(CLOCK, {});
  await host.send(null, { type: "go-on", at: 0 });
  expect(host.stateFor(0)).toMatchObject({ gameNumber: 2, scores: [1, 0] });
  expect(host.record.moves).toEqual(["a1", "b2"]);
});

test("a bot that isn't built in is refused, unless another is given its seat", () => {
  const saved = new SavedMatch(ticTacToe, record(["human", "./mine.js"], ["a1"]));
  expect(() => saved.seated()).toThrow('the bot "./mine.js" is not built in.');
  expect(saved.seated([null, random]).records).toMatchObject([{ seats: ["human", "random"], moves: ["a1"] }]);
});

test("a record of another game is no part of the match", () => {
  const first = new SavedMatch(ticTacToe, WON);
  expect(() => new SavedMatch(dice, { version: 1, game: "dice", moves: [] }, first)).toThrow(/not one match/);
});
