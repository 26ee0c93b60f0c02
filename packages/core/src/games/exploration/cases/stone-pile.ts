import type { Explorer } from "../pieces/explorer.ts";
import type { Place } from "../pieces/places.ts";
import type { Stone } from "../pieces/stone.ts";
import { Case, type SquareView } from "./case.ts";

export class StonePile extends Case<SquareView> {
  #stones: number;

  constructor(stones: number) {
    super();
    this.#stones = stones;
  }

  get stones(): number {
    return this.#stones;
  }

  override get changesFortunes(): boolean {
    return this.#stones > 0;
  }

  override receiveWalker(explorer: Explorer, place: Place): void {
    super.receiveWalker(explorer, place);
    explorer.pickUp(this.#stones);
    this.#stones = 0;
  }

  receiveStone(stone: Stone): void {
    this.#stones++;
    stone.land("piled");
  }

  show(): string {
    return `o${this.#stones}`;
  }

  toJSON(): SquareView {
    return { kind: "pile", stones: this.#stones };
  }

  override clone(): StonePile {
    return new StonePile(this.#stones);
  }
}
