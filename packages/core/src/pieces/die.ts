import type { Random } from "../engine/chance/random.ts";
import { STATE } from "./compared.ts";

export type DieFace = 1 | 2 | 3 | 4 | 5 | 6;

export class Die {
  private [STATE]: DieFace | null = null;

  /** Null until the die has been rolled. */
  get value(): DieFace | null {
    return this[STATE];
  }

  roll(random: Random): DieFace {
    this[STATE] = (1 + random.int(6)) as DieFace;
    return this[STATE];
  }

  show(): string {
    return String(this[STATE] ?? "not rolled");
  }

  clone(): Die {
    const copy = new Die();
    copy[STATE] = this[STATE];
    return copy;
  }

  toJSON(): DieFace | null {
    return this[STATE];
  }
}
