import { at, Board, type Mark, type Square, type TicTacToe } from "@parlour/core";
import { adviceFrom, type Critic } from "../../authoring.ts";
import { bestWorth, perfect, worthOf } from "./perfect.ts";
import { ticTacToeReview, type Result } from "./phrases.ts";
import { markOf, rivalOf } from "./threats.ts";

const RESULTS: readonly Result[] = ["loss", "draw", "win"];

/** Exact: it objects only to a move that changes how the game ends with best play. */
export const exactCritic: Critic<TicTacToe> = async (played, turn) => {
  const board = Board.of(turn.view.board);
  const mark = markOf(turn.seat);
  const { move: better, reason } = await adviceFrom(perfect, turn);
  const [before, after] = [resultOf(board, better, mark), resultOf(board, played, mark)];
  if (before === after) return null;
  const reasons = [reason, ticTacToeReview.say("turned", played, before, after)];
  return { better, reasons };
};

function resultOf(board: Board, square: Square, mark: Mark): Result {
  // Some options let a player try a square that is taken, and lose the turn by it.
  const worth = board.free.includes(square) ? worthOf(board, square, mark) : -bestWorth(board, rivalOf(mark));
  return at(RESULTS, Math.sign(worth) + 1);
}
