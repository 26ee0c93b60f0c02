import { Board, type Mark, type Seat, type Square } from "@parlour/core";

/** A line that one more mark would fill. */
export interface Threat {
  readonly square: Square;
  /** "the top row", "the diagonal". */
  readonly line: string;
}

// In the order of Board.LINES.
const LINE_NAMES = [
  ...["top", "middle", "bottom"].map((row) => `the ${row} row`),
  ...["left", "middle", "right"].map((column) => `the ${column} column`),
];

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
    return { square: Board.squareAt(free), line: LINE_NAMES[number] ?? "the diagonal" };
  });
}

/** What marking `square` does at once, if it wins, blocks or forks. */
export function tacticOf(board: Board, square: Square, mark: Mark): string | undefined {
  const win = threatsOf(board, mark).find((threat) => threat.square === square);
  if (win) return `It completes ${win.line}.`;
  const block = threatsOf(board, rivalOf(mark)).find((threat) => threat.square === square);
  if (block) return `It blocks ${block.line}.`;
  const [one, other] = threatsOf(withMark(board, square, mark), mark);
  return one && other && `It threatens to win at both ${one.square} and ${other.square}.`;
}
