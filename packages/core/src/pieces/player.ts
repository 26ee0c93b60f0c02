import type { SeatHolder } from "../engine/definition/input.ts";

/** Who a player is: a seat's holder, or a name and whether a computer plays. */
export type PlayerDetails = Pick<SeatHolder, "name"> & {
  readonly isBot?: boolean;
  readonly isComputer?: boolean;
};

/** Someone at the table. Each game's players add what they hold. */
export class Player {
  readonly #name: string;
  readonly #isComputer: boolean;

  constructor({ name, isBot = false, isComputer = isBot }: PlayerDetails) {
    this.#name = name;
    this.#isComputer = isComputer;
  }

  get name(): string {
    return this.#name;
  }

  get isComputer(): boolean {
    return this.#isComputer;
  }

  show(): string {
    return this.#isComputer ? `${this.#name} (computer)` : this.#name;
  }

  toJSON(): object {
    return { name: this.#name, isComputer: this.#isComputer };
  }
}
