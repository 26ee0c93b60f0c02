import type { Rules } from "../../authoring.ts";
import { Board } from "./board.ts";
import { ticTacToeOptions } from "./options.ts";
import type { TicTacToe } from "./types.ts";

export const rules: Rules<TicTacToe> = {
  id: "tic-tac-toe",
  options: ticTacToeOptions,
  seats: () => 2,
  toMove: ({ context }) => context.seat,
  moves: ({ context: { options, board } }) => (options.occupied === "forfeit" ? Board.SQUARES : board.free),
  view: ({ value, context: { board, seat, options } }) => ({
    board: board.marks,
    toMove: value === "choosing" ? seat : null,
    line: board.fullLine?.map((index) => Board.squareAt(index)) ?? null,
    options: { ...options },
  }),
  isOpenMove: () => true,
  privateHands: false,
  outcome: ({ value, context }) =>
    value === "won" ? { winners: [context.seat], reason: "line" } : { winners: [], reason: "full-board" },
  imagine: ({ board, toMove, options }) => ({
    value: "choosing",
    context: { options: { ...options }, board: Board.of(board), seat: toMove ?? 0 },
  }),
};
