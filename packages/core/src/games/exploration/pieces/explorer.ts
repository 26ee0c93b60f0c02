import { ParlourError } from "../../../basics/errors.ts";
import type { Sitter } from "../../../engine/definition/input.ts";
import { counted } from "../../../basics/english.ts";
import { Player } from "../../../pieces/player.ts";
import { START, type Place } from "./places.ts";

/** The player on the board: where they stand, and the stones in their hand. */
export class Explorer extends Player {
  #place: Place;
  #stones: number;

  constructor(sitter: Sitter, stones: number, place = START) {
    super(sitter);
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
