import type { Explorer } from "../pieces/explorer.ts";
import type { Place } from "../pieces/places.ts";
import type { Stone } from "../pieces/stone.ts";

/** A square of the board as plain data. */
export type SquareView =
  | { readonly kind: "empty" }
  | {
      readonly kind: "pile";
      /** For a pile, how many stones it has. */
      readonly stones: number;
    }
  | {
      readonly kind: "mine";
      /** For a mine, false once it has been disarmed. */
      readonly active: boolean;
    }
  | {
      readonly kind: "obstacle";
      /** For an obstacle, how many more stones it takes to clear. */
      readonly resistance: number;
    }
  | {
      readonly kind: "passage";
      /** For a passage, the square that it leads to. */
      readonly to: string;
    };

export type SquareKind = SquareView["kind"];

export type CaseView = SquareView | { readonly kind: "border" | "start" | "exit" };

/**
 * A square of the board or of its border. Each kind answers for itself, so the rules never ask which it is.
 * Unless a subclass says otherwise, a walker steps on and nothing more happens.
 */
export abstract class Case<View extends CaseView = CaseView> {
  get blocksWalker(): boolean {
    return false;
  }

  /** How the game ends for a walker who steps on, if it does. */
  get ending(): "exit" | "mine" | null {
    return null;
  }

  /** Whether stepping on would end the game or give stones. A player who can reach such a square isn't trapped. */
  get changesFortunes(): boolean {
    return this.ending !== null;
  }

  /** How many stones it takes to make this square safe to step on. */
  get toll(): number {
    return 0;
  }

  /** Where a walker who steps on at `place` comes to stand. */
  leadsFrom(place: Place): Place {
    return place;
  }

  /** `place` is where this square lies. */
  receiveWalker(explorer: Explorer, place: Place): void {
    explorer.moveTo(this.leadsFrom(place));
  }

  /** Stops the stone, sends it elsewhere, or leaves it to fly on. */
  abstract receiveStone(stone: Stone): void;

  /** Its token in a map. */
  abstract show(): string;

  abstract toJSON(): View;

  /** A square that never changes is its own copy. */
  // eslint-disable-next-line @typescript-eslint/prefer-return-this-type -- subclasses return a new square
  clone(): Case<View> {
    return this;
  }
}
