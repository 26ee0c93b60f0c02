import { counted, ParlourError, Player, type PlayerDetails } from "../../../authoring.ts";
import { START, type Place } from "./places.ts";

/** The player on the board: where they stand, and the stones in their hand. */
export class Explorer extends Player {
  #place: Place;
  #stones: number;

  constructor(details: PlayerDetails, stones: number, place = START) {
    super(details);
    this.#stones = stones;
    this.#place = place;
  }

  get place(): Place {
    return this.#place;
  }

  get stones(): number {
    return this.#stones;
  }

  moveTo(place: Place): void {
    this.#place = place;
  }

  pickUp(stones: number): void {
    this.#stones += stones;
  }

  spendStone(): void {
    if (this.#stones === 0) throw new ParlourError("illegal-move", `${this.name} has no stone to throw.`);
    this.#stones--;
  }

  override show(): string {
    return `${super.show()}, with ${counted(this.#stones, "stone")}`;
  }

  clone(): Explorer {
    return new Explorer(this, this.#stones, this.#place);
  }

  override toJSON(): object {
    return { ...super.toJSON(), place: this.#place, stones: this.#stones };
  }
}
