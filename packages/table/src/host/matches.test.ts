import { perfect, random } from "@parlour/bots";
import { dice, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { seatsOf } from "./bots.ts";
import { addGame, matchText, openMatch, withSeats } from "./matches.ts";

const record = (seats, moves, names) => ({ version: 1, game: "tic-tac-toe", seats, moves, names });
const WON = record(["human", "human"], ["a1", "a2", "b1", "b2", "c1"]);

test("a bot that shares a built-in bot's name is numbered in a record", () => {
  expect(seatsOf([null, perfect, { ...random, name: "perfect" }], [perfect])).toEqual([
    "human",
    "perfect",
    "perfect#2",
  ]);
});

test("a match opens from its text with its score", () => {
  const { records } = openMatch(ticTacToe, [WON, record(["human", "perfect"], ["a1"])]);
  expect(openMatch(ticTacToe, matchText(records))).toMatchObject({ gameNumber: 2, scores: [1, 0], records });
});

test("with other seats, a chosen name stays and a default one follows its seat", () => {
  const match = openMatch(ticTacToe, record(["human", "perfect"], ["a1"], ["Ada", "Perfect"]));
  expect(withSeats(match, ["human", "random"]).records).toMatchObject([
    { names: ["Ada", "Computer"], moves: ["a1"] },
  ]);
});

test("a record of another game is no part of the match", () => {
  const other = { version: 1, game: "dice", moves: [] };
  expect(() => addGame(openMatch(ticTacToe, WON), dice, other)).toThrow(/not one match/);
});
