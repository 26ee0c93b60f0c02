import { at, ParlourError, quoted, range } from "../../authoring.ts";

const SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"] as const;

/** The letter is the column, and the digit the row from the top. */
export type Square = (typeof SQUARES)[number];
export type Mark = "x" | "o";
/** Three indexes. */
export type Line = readonly [number, number, number];

const FIRST_COLUMN = "a".charCodeAt(0);
const FIRST_ROW = "1".charCodeAt(0);

// prettier-ignore
const LINES: readonly Line[] = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

// A set of squares is nine bits, so every question about one is answered once, when it is first asked.
const ALL = 0b111_111_111;
const LISTS: (readonly Square[] | undefined)[] = range(ALL + 1).map(() => undefined);
const FULL_LINES: (Line | null | undefined)[] = range(ALL + 1).map(() => undefined);

function has(set: number, index: number): boolean {
  return (set & (1 << index)) !== 0;
}

function listOf(set: number): readonly Square[] {
  return (LISTS[set] ??= Object.freeze(SQUARES.filter((_, index) => has(set, index))));
}

function fullLineIn(set: number): Line | null {
  const known = FULL_LINES[set];
  if (known !== undefined) return known;
  return (FULL_LINES[set] = LINES.find((line) => line.every((index) => has(set, index))) ?? null);
}

/** The nine squares of tic-tac-toe. An index counts them from 0 to 8 in reading order. */
export class Board {
  static readonly SQUARES: readonly Square[] = listOf(ALL);
  /** The rows, the columns and the two diagonals. */
  static readonly LINES: readonly Line[] = Object.freeze(LINES.map((line) => Object.freeze(line)));

  #xs = 0;
  #os = 0;

  /** A board with these marks in reading order, such as a view's. */
  static of(marks: readonly (Mark | null)[]): Board {
    const board = new Board();
    marks.forEach((mark, index) => {
      if (mark) board.add(Board.squareAt(index), mark);
    });
    return board;
  }

  /** Throws an `unknown-move` error for a square that doesn't exist. */
  static indexOf(square: string): number {
    const column = square.charCodeAt(0) - FIRST_COLUMN;
    const row = square.charCodeAt(1) - FIRST_ROW;
    if (square.length === 2 && column >= 0 && column < 3 && row >= 0 && row < 3) return row * 3 + column;
    throw new ParlourError("unknown-move", `There is no square ${quoted(square)}. Use a1 to c3, or 1 to 9.`);
  }

  static squareAt(index: number): Square {
    const square = SQUARES[index];
    if (!square) throw new ParlourError("bad-argument", `A square's index is 0 to 8, not ${quoted(index)}.`);
    return square;
  }

  /** In reading order. */
  get marks(): (Mark | null)[] {
    return SQUARES.map((square) => this.markAt(square));
  }

  get free(): readonly Square[] {
    return listOf(ALL & ~(this.#xs | this.#os));
  }

  get isFull(): boolean {
    return (this.#xs | this.#os) === ALL;
  }

  /** A line that one side has filled. */
  get fullLine(): Line | null {
    return fullLineIn(this.#xs) ?? fullLineIn(this.#os);
  }

  squaresOf(mark: Mark): readonly Square[] {
    return listOf(mark === "x" ? this.#xs : this.#os);
  }

  markAt(square: Square): Mark | null {
    const index = Board.indexOf(square);
    if (has(this.#xs, index)) return "x";
    return has(this.#os, index) ? "o" : null;
  }

  /** Throws an `illegal-move` error for a square that is taken. */
  add(square: Square, mark: Mark): void {
    const bit = 1 << Board.indexOf(square);
    if ((this.#xs | this.#os) & bit) throw new ParlourError("illegal-move", alreadyTaken(square));
    if (mark === "x") this.#xs |= bit;
    else this.#os |= bit;
  }

  show(): string {
    const cells = this.marks.map((mark) => mark?.toUpperCase() ?? ".");
    return LINES.slice(0, 3)
      .map((row) => row.map((index) => at(cells, index)).join(" "))
      .join("\n");
  }

  clone(): Board {
    const copy = new Board();
    copy.#xs = this.#xs;
    copy.#os = this.#os;
    return copy;
  }

  toJSON(): (Mark | null)[] {
    return this.marks;
  }
}

export function alreadyTaken(square: Square): string {
  return `The square ${square} is already taken.`;
}

/** Seat 0 is X. */
export function markOf(seat: number): Mark {
  return seat === 0 ? "x" : "o";
}
