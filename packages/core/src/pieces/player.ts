import type { SeatHolder } from "../engine/definition/input.ts";
import { STATE } from "./compared.ts";

/** Who a player is: a seat's holder, or a name and whether a computer plays. */
export type PlayerDetails = Pick<SeatHolder, "name"> & {
  readonly isBot?: boolean;
  readonly isComputer?: boolean;
};

/** Someone at the table. Each game's players add what they hold. */
export class Player {
  private readonly [STATE]: { readonly name: string; readonly isComputer: boolean };

  constructor({ name, isBot = false, isComputer = isBot }: PlayerDetails) {
    this[STATE] = { name, isComputer };
  }

  get name(): string {
    return this[STATE].name;
  }

  get isComputer(): boolean {
    return this[STATE].isComputer;
  }

  show(): string {
    return this.isComputer ? `${this.name} (computer)` : this.name;
  }

  toJSON(): object {
    return { name: this.name, isComputer: this.isComputer };
  }
}
