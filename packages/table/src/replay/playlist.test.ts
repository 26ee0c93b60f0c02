import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { playlistOf } from "./playlist.ts";

const won = (seats, moves = ["a1", "a2", "b1", "b2", "c1"]) => ({
  version: 1,
  game: "tic-tac-toe",
  seats,
  moves,
});
const [PEOPLE, BOTS] = [won(["human", "human"]), won(["perfect", "random"])];

test.each([
  ["people's games add up", [PEOPLE, PEOPLE, PEOPLE], 3],
  ["a person may take on a bot in mid-match", [PEOPLE, won(["human", "perfect"])], 2],
  ["a bad game scores nothing", [PEOPLE, won(["human", "human"], ["a1", "a1"]), PEOPLE], 2],
  ["another game ends a match", [PEOPLE, { version: 1, game: "dice", moves: [] }, PEOPLE], 1],
  ["the same bots make a match", [BOTS, BOTS], 2],
  ["bots that swap seats don't", [won(["random", "perfect"]), BOTS], 1],
  ["a simulation is no match", Array(101).fill(BOTS), 1],
])("%s", (_, records, points) => {
  expect(playlistOf(records).at(-1).open(ticTacToe).state.scores).toEqual([points, 0]);
});
