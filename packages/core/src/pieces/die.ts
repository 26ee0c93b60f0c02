import type { Random } from "../engine/chance/random.ts";

export type DieFace = 1 | 2 | 3 | 4 | 5 | 6;

export class Die {
  #value: DieFace | null = null;

  /** Null until the die has been rolled. */
  get value(): DieFace | null {
    return this.#value;
  }

  roll(random: Random): DieFace {
    this.#value = (1 + random.int(6)) as DieFace;
    return this.#value;
  }

  show(): string {
    return String(this.#value ?? "not rolled");
  }

  clone(): Die {
    const copy = new Die();
    copy.#value = this.#value;
    return copy;
  }

  toJSON(): DieFace | null {
    return this.#value;
  }
}
