import { Board, type Mark, type Square, type TicTacToe } from "@parlour/core";
import { evenly, explaining, type Strategy } from "../../authoring.ts";
import { ticTacToeHints } from "./phrases.ts";
import { markOf, rivalOf, tacticOf, withMark } from "./threats.ts";

// There are only a few thousand positions, so each is solved once and kept.
const solved = new Map<string, number>();

/** Above 0 for a win with best play, below for a loss, and the further from 0 the sooner it comes. */
export function worthOf(board: Board, square: Square, mark: Mark): number {
  const next = withMark(board, square, mark);
  if (next.fullLine) return 1 + next.free.length;
  return next.isFull ? 0 : -bestWorth(next, rivalOf(mark));
}

export function bestWorth(board: Board, mark: Mark): number {
  const position = `${mark}:${board.squaresOf("x").join()}:${board.squaresOf("o").join()}`;
  let best = solved.get(position);
  if (best === undefined) {
    best = Math.max(...board.free.map((square) => worthOf(board, square, mark)));
    solved.set(position, best);
  }
  return best;
}

/** Never loses, wins by the shortest way, and varies among equal moves. */
export const perfect: Strategy<TicTacToe> = {
  name: "perfect",
  game: "tic-tac-toe",
  choose: evenly<TicTacToe>(({ view, seat }) => {
    const board = Board.of(view.board);
    const mark = markOf(seat);
    const best = bestWorth(board, mark);
    return board.free.filter((square) => worthOf(board, square, mark) === best);
  }),
  explain: explaining((square, { view, seat }) => {
    const board = Board.of(view.board);
    const mark = markOf(seat);
    const worth = worthOf(board, square, mark);
    return (
      tacticOf(board, square, mark) ??
      ticTacToeHints.say(worth > 0 ? "wins" : worth < 0 ? "holdsOut" : "draws")
    );
  }),
};
