import { replay, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";

test("a line on the last free square is a win, not a draw", () => {
  const moves = ["a1", "b1", "c1", "a2", "b2", "c2", "b3", "a3", "c3"];
  const { outcome } = replay(ticTacToe, { version: 1, game: "tic-tac-toe", moves });
  expect(outcome).toEqual({ winners: [0], reason: "line" });
});
