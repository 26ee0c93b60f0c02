import { at } from "../../../authoring.ts";
import { Border, Exit, Start, type Case, type SquareView } from "../cases/index.ts";
import { exitOf, isOnBoard, isSamePlace, START, type Place, type Size } from "../pieces/places.ts";
import type { Census } from "./categories.ts";

export type Square = Case<SquareView>;
export type Knowledge = "hidden" | "scouted" | "walked";

const EDGES = { border: new Border(), start: new Start(), exit: new Exit() };

/** The board with its border, and how much of each square the player has seen. */
export class Terrain implements Size {
  readonly #size: Size;
  readonly #squares: readonly Square[];
  readonly #knowledge: Knowledge[];

  /** Both lists are in reading order. */
  constructor({ rows, columns }: Size, squares: readonly Square[], knowledge?: Knowledge[]) {
    this.#size = { rows, columns };
    this.#squares = squares;
    this.#knowledge = knowledge ?? squares.map(() => "hidden");
  }

  get rows(): number {
    return this.#size.rows;
  }

  get columns(): number {
    return this.#size.columns;
  }

  /** No square ever changes its kind, so this is also what the board began with. */
  get census(): Census {
    const census = { empty: 0, pile: 0, mine: 0, obstacle: 0, passage: 0 };
    for (const square of this.#squares) census[square.toJSON().kind]++;
    return census;
  }

  /** For any place, on the board or off it. */
  caseAt(place: Place): Case {
    if (isOnBoard(this, place)) return this.squareAt(place);
    if (isSamePlace(place, START)) return EDGES.start;
    return isSamePlace(place, exitOf(this)) ? EDGES.exit : EDGES.border;
  }

  squareAt(place: Place): Square {
    return at(this.#squares, this.#indexOf(place));
  }

  knowledgeOf(place: Place): Knowledge {
    return at(this.#knowledge, this.#indexOf(place));
  }

  /** A square that is on the trail stays on it. The border has nothing to learn. */
  learn(place: Place, knowledge: "scouted" | "walked"): void {
    if (isOnBoard(this, place) && this.knowledgeOf(place) !== "walked") {
      this.#knowledge[this.#indexOf(place)] = knowledge;
    }
  }

  clone(): Terrain {
    const squares = this.#squares.map((square) => square.clone());
    return new Terrain(this.#size, squares, this.#knowledge.slice());
  }

  toJSON(): object {
    return { ...this.#size, squares: this.#squares, knowledge: this.#knowledge };
  }

  #indexOf({ row, column }: Place): number {
    return row * this.#size.columns + column;
  }
}
