import { at, counted, optionError, quoted, type ParlourError } from "../../../authoring.ts";
import { Empty, Mine, Obstacle, Passage, StonePile } from "../cases/index.ts";
import { placeNamed, squaresOf, type Place, type Size } from "../pieces/places.ts";
import { Terrain, type Square } from "./terrain.ts";

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 26;

/** Reads rows of tokens, none of them blank. Throws an `OptionError` that names the row and column at fault. */
export function parseMap(map: readonly string[]): Terrain {
  const rows = map.slice(0, LONGEST_SIDE + 1).map((row) => row.trim().split(/\s+/, LONGEST_SIDE + 1));
  const size = sizeOf(rows);
  const places = squaresOf(size);
  const squares = places.map((place) => squareOf(at(at(rows, place.row), place.column), size, place));
  const terrain = new Terrain(size, squares);

  for (const place of places) {
    const square = terrain.squareAt(place);
    if (square instanceof Passage && !(terrain.squareAt(square.destination) instanceof Empty)) {
      throw faultAt(place, `the passage ${quoted(square.show())} doesn't lead to an empty square.`);
    }
  }
  return terrain;
}

/** The rows that `parseMap` reads back, in their one spelling. */
export function formatMap(terrain: Terrain): string[] {
  const tokens = squaresOf(terrain).map((place) => terrain.squareAt(place).show());
  const rows: string[] = [];
  while (tokens.length > 0) rows.push(tokens.splice(0, terrain.columns).join(" "));
  return rows;
}

function sizeOf(rows: readonly (readonly string[])[]): Size {
  const sides = `${SHORTEST_SIDE} to ${LONGEST_SIDE}`;
  if (rows.length > LONGEST_SIDE) throw faultAt({ row: LONGEST_SIDE, column: 0 }, `a map has ${sides} rows.`);
  if (rows.length < SHORTEST_SIDE) {
    throw optionError("map", `it has ${counted(rows.length, "row")}, and a map has ${sides}.`, 0);
  }
  const columns = at(rows, 0).length;
  if (columns < SHORTEST_SIDE || columns > LONGEST_SIDE) {
    throw faultAt({ row: 0, column: columns - 1 }, `a row has ${sides} squares, with spaces between them.`);
  }
  const row = rows.findIndex(({ length }) => length !== columns);
  if (row >= 0) {
    const { length } = at(rows, row);
    const problem = `this row is ${length > columns ? "longer" : "shorter"} than the first, which has ${columns} squares.`;
    throw faultAt({ row, column: Math.min(length, columns) }, problem);
  }
  return { rows: rows.length, columns };
}

function squareOf(token: string, size: Size, place: Place): Square {
  if (token === ".") return new Empty();
  if (token === "*") return new Mine();
  if (/^o[1-9]$/i.test(token)) return new StonePile(Number(token.slice(1)));
  if (/^#[1-9]$/.test(token)) return new Obstacle(Number(token.slice(1)));
  if (!/^>[a-z]\d+$/i.test(token)) {
    throw faultAt(
      place,
      `${quoted(token)} is not a square. Use . * o1 to o9, #1 to #9, or a passage such as >c4.`,
    );
  }
  try {
    return new Passage(placeNamed(size, token.slice(1).toLowerCase()));
  } catch {
    throw faultAt(place, `the passage ${quoted(token)} leads off the board.`);
  }
}

function faultAt({ row, column }: Place, problem: string): ParlourError {
  return optionError("map", `row ${row + 1}, column ${column + 1}: ${problem}`, row);
}
