import { squareName, type Place } from "../pieces/places.ts";
import type { Stone } from "../pieces/stone.ts";
import { Case, type SquareView } from "./case.ts";

/** A one-way link to an empty square. */
export class Passage extends Case<SquareView> {
  readonly #destination: Place;

  constructor(destination: Place) {
    super();
    this.#destination = destination;
  }

  get destination(): Place {
    return this.#destination;
  }

  override leadsFrom(): Place {
    return this.#destination;
  }

  receiveStone(stone: Stone): void {
    if (stone.hasPassedHere) stone.land("looped");
    else stone.passTo(this.#destination);
  }

  show(): string {
    return `>${squareName(this.#destination)}`;
  }

  toJSON(): SquareView {
    return { kind: "passage", to: squareName(this.#destination) };
  }
}
