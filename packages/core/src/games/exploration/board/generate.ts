import { at, type Random } from "../../../authoring.ts";
import { Empty, Mine, Obstacle, Passage, StonePile, type SquareKind } from "../cases/index.ts";
import { isOnBoard, squaresOf, type Place, type Size } from "../pieces/places.ts";
import { kindsIn, type Categories } from "./categories.ts";
import { survey } from "./routes.ts";
import { Terrain, type Square } from "./terrain.ts";

// The order of the draws in this file is part of the record format.

const MOST_IN_A_PILE = 4;
const MOST_RESISTANCE = 3;

const NEW_SQUARE: Record<SquareKind, (random: Random, empties: readonly Place[]) => Square> = {
  empty: () => new Empty(),
  pile: (random) => new StonePile(1 + random.int(MOST_IN_A_PILE)),
  mine: () => new Mine(),
  obstacle: (random) => new Obstacle(1 + random.int(MOST_RESISTANCE)),
  passage: (random, empties) => new Passage(random.pick(empties)),
};

/** A square for each of `kinds`, which are in reading order, with its stones, resistance or destination drawn. */
export function furnish(size: Size, kinds: readonly SquareKind[], random: Random): Square[] {
  const empties = squaresOf(size).filter((_, index) => kinds[index] === "empty");
  return kinds.map((kind) => NEW_SQUARE[kind](random, empties));
}

/**
 * A board that can be won, and the fewest stones that it takes. Stones clear mines and obstacles, so only passages
 * can cut the exit off. That is mended in at most two steps, neither of which changes the census.
 */
export function generate(
  size: Size,
  categories: Categories,
  random: Random,
): { terrain: Terrain; toll: number } {
  const kinds = random.shuffle(kindsToLay(size, categories));
  let squares = furnish(size, kinds, random);
  let { toll } = survey(new Terrain(size, squares));
  if (toll === null) {
    putAnEmptySquareLast(kinds, random);
    squares = furnish(size, kinds, random);
    toll = openAWay(size, squares);
  }
  return { terrain: new Terrain(size, squares), toll };
}

/** Passages need somewhere to lead, so a board with no empty square gives up one of its commonest kind. */
function kindsToLay({ rows, columns }: Size, categories: Categories): SquareKind[] {
  const census = categories.census(rows * columns);
  const kinds = kindsIn(census);
  if (census.empty > 0 || census.passage === 0) return kinds;
  const most = Math.max(...Object.values(census));
  return kinds.with(
    kinds.findIndex((kind) => census[kind] === most),
    "empty",
  );
}

/** The last square is beside the exit. */
function putAnEmptySquareLast(kinds: SquareKind[], random: Random): void {
  const last = kinds.length - 1;
  const empty = random.pick(kinds.flatMap((kind, index) => (kind === "empty" ? index : [])));
  [kinds[empty], kinds[last]] = [at(kinds, last), "empty"];
}

/** If the exit is still cut off, turns a passage that can be reached towards the last square. Gives the toll. */
function openAWay(size: Size, squares: Square[]): number {
  const terrain = new Terrain(size, squares);
  const { toll, reached } = survey(terrain);
  if (toll !== null) return toll;
  const passages = reached.filter(
    (place) => isOnBoard(size, place) && terrain.caseAt(place) instanceof Passage,
  );
  const { row, column } = at(passages, passages.length - 1);
  squares[row * size.columns + column] = new Passage({ row: size.rows - 1, column: size.columns - 1 });
  return openAWay(size, squares);
}
