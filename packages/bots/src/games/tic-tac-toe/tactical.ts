import { Board, type TicTacToe } from "@parlour/core";
import type { Strategy } from "../../authoring.ts";
import { markOf, rivalOf, threatsOf } from "./threats.ts";

/** Wins if it can, blocks if it must, and otherwise takes any free square. */
export const tactical: Strategy<TicTacToe> = {
  name: "tactical",
  game: "tic-tac-toe",
  choose({ view, seat, random }) {
    const board = Board.of(view.board);
    const wins = threatsOf(board, markOf(seat));
    const urgent = wins.length > 0 ? wins : threatsOf(board, rivalOf(markOf(seat)));
    return urgent.length > 0 ? random.pick(urgent).square : random.pick(board.free);
  },
};
