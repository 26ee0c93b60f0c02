import { Board, type Mark, type Square, type TicTacToe } from "@parlour/core";
import { at } from "@parlour/core/internal";
import { reasonFor } from "../contract/reasons.ts";
import { chooserOf } from "../contract/seated-bot.ts";
import { bestWorth, perfect, worthOf } from "../strategies/tic-tac-toe/perfect.ts";
import { markOf, rivalOf } from "../strategies/tic-tac-toe/threats.ts";
import type { Critic } from "./critic.ts";
import { reviewPhrases, type Result } from "./phrases.ts";

const RESULTS: readonly Result[] = ["loss", "draw", "win"];

/** Exact: it objects only to a move that changes how the game ends with best play. */
export const exactCritic: Critic<TicTacToe> = async (played, turn) => {
  const board = Board.of(turn.view.board);
  const mark = markOf(turn.seat);
  const adviser = chooserOf(perfect);
  const better = await adviser.choose(turn);
  const [before, after] = [resultOf(board, better, mark), resultOf(board, played, mark)];
  if (before === after) return null;
  const reasons = [
    reasonFor(perfect.name, adviser, better, turn),
    reviewPhrases.say("turned", played, before, after),
  ];
  return { better, reasons };
};

function resultOf(board: Board, square: Square, mark: Mark): Result {
  // Some options let a player try a square that is taken, and lose the turn by it.
  const worth = board.free.includes(square) ? worthOf(board, square, mark) : -bestWorth(board, rivalOf(mark));
  return at(RESULTS, Math.sign(worth) + 1);
}
