import { Board, type Mark, type Said, type Seat, type Square } from "@parlour/core";
import { ticTacToeHints } from "./phrases.ts";

/** A line that one more mark would fill. */
export interface Threat {
  readonly square: Square;
  /** Its place in `Board.LINES`. */
  readonly line: number;
}

export function markOf(seat: Seat): Mark {
  return seat === 0 ? "x" : "o";
}

export function rivalOf(mark: Mark): Mark {
  return mark === "x" ? "o" : "x";
}

export function withMark(board: Board, square: Square, mark: Mark): Board {
  const next = board.clone();
  next.add(square, mark);
  return next;
}

export function threatsOf(board: Board, mark: Mark): Threat[] {
  const { marks } = board;
  return Board.LINES.flatMap((line, number) => {
    const free = line.find((index) => marks[index] === null);
    if (free === undefined || line.some((index) => index !== free && marks[index] !== mark)) return [];
    return { square: Board.squareAt(free), line: number };
  });
}

/** What marking `square` does at once, if it wins, blocks or forks. */
export function tacticOf(board: Board, square: Square, mark: Mark): Said | undefined {
  const win = threatsOf(board, mark).find((threat) => threat.square === square);
  if (win) return ticTacToeHints.say("completes", win.line);
  const block = threatsOf(board, rivalOf(mark)).find((threat) => threat.square === square);
  if (block) return ticTacToeHints.say("blocks", block.line);
  const [one, other] = threatsOf(withMark(board, square, mark), mark);
  return one && other && ticTacToeHints.say("forks", one.square, other.square);
}
