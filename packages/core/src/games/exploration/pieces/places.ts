import { ParlourError, quoted } from "../../../authoring.ts";
import { Direction, type DirectionName } from "./direction.ts";

const FIRST_LETTER = "a".charCodeAt(0);

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** Counts from 0 at a1. The border lies just outside the board, so the start is in column -1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export const START: Place = Object.freeze({ row: 0, column: -1 });

export function exitOf({ rows, columns }: Size): Place {
  return { row: rows - 1, column: columns };
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.row === other.row && one.column === other.column;
}

export function isOnBoard({ rows, columns }: Size, { row, column }: Place): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function nextPlace({ row, column }: Place, direction: Direction): Place {
  return { row: row + direction.rowStep, column: column + direction.columnStep };
}

/** Every square, in reading order. */
export function squaresOf({ rows, columns }: Size): Place[] {
  const squares: Place[] = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) squares.push({ row, column });
  return squares;
}

/** "c4", for a place on the board. */
export function squareName({ row, column }: Place): string {
  return String.fromCharCode(FIRST_LETTER + column) + String(row + 1);
}

/** A square's name, or "start", "exit" or "border". */
export function placeName(size: Size, place: Place): string {
  if (isOnBoard(size, place)) return squareName(place);
  if (isSamePlace(place, START)) return "start";
  return isSamePlace(place, exitOf(size)) ? "exit" : "border";
}

/** Reads a square's name, "start" or "exit". Throws a `bad-argument` error for anything else. */
export function placeNamed(size: Size, name: string): Place {
  if (name === "start") return START;
  if (name === "exit") return exitOf(size);
  const place = { row: Number(name.slice(1)) - 1, column: name.charCodeAt(0) - FIRST_LETTER };
  if (/^[a-z]\d\d?$/.test(name) && isOnBoard(size, place)) return place;
  throw new ParlourError("bad-argument", `The board has no square ${quoted(name)}.`);
}

export interface Neighbour {
  readonly direction: DirectionName;
  /** A square's name, "start" or "exit". */
  readonly place: string;
}

/** The places one step from `from`, other than the border. A view serves as the `size`. */
export function neighbours(size: Size, from: string): Neighbour[] {
  const origin = placeNamed(size, from);
  return Direction.ALL.map((direction) => ({
    direction: direction.name,
    place: placeName(size, nextPlace(origin, direction)),
  })).filter(({ place }) => place !== "border");
}
