import type { State } from "../../authoring.ts";
import type { Census } from "./board/categories.ts";
import type { Terrain } from "./board/terrain.ts";
import type { SquareView } from "./cases/index.ts";
import type { Expedition } from "./expedition.ts";
import { placeName, squareName, squaresOf } from "./pieces/places.ts";

/** A square that has been walked on, or else scouted by a stone or a bump. */
export type KnownSquare = SquareView & { readonly walked: boolean };

export interface ExplorationView {
  /** Where the player stands: "start", "exit", or a square such as "c4". */
  readonly position: string;
  /** How many stones the player has. */
  readonly stones: number;
  readonly rows: number;
  readonly columns: number;
  /** The squares that the player has walked on or scouted, by name. Each has only the fields of its kind. */
  readonly known: Readonly<Partial<Record<string, KnownSquare>>>;
  /** How many squares of each kind the board began with. */
  readonly census: Census;
  /** Every square once the game is over, and null until then. */
  readonly board: Readonly<Record<string, SquareView>> | null;
}

export function viewOf({
  value,
  context: { terrain, explorer },
}: State<{ phase: string; context: Expedition }>): ExplorationView {
  const known: Record<string, KnownSquare> = {};
  for (const place of squaresOf(terrain)) {
    const knowledge = terrain.knowledgeOf(place);
    if (knowledge === "hidden") continue;
    known[squareName(place)] = Object.assign(terrain.squareAt(place).toJSON(), {
      walked: knowledge === "walked",
    });
  }
  return {
    position: placeName(terrain, explorer.place),
    stones: explorer.stones,
    rows: terrain.rows,
    columns: terrain.columns,
    known,
    census: terrain.census,
    board: ["escaped", "blownUp", "trapped", "resigned"].includes(value) ? wholeBoard(terrain) : null,
  };
}

function wholeBoard(terrain: Terrain): Record<string, SquareView> {
  return Object.fromEntries(
    squaresOf(terrain).map((place) => [squareName(place), terrain.squareAt(place).toJSON()]),
  );
}
