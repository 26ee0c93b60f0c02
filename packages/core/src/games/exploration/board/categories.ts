import { optionError } from "../../../authoring.ts";
import type { SquareKind } from "../cases/index.ts";

/** A number for each kind of square. */
export type Census = Readonly<Record<SquareKind, number>>;

export interface Percentages {
  readonly piles: number;
  readonly mines: number;
  readonly obstacles: number;
  readonly passages: number;
}

/** Each kind of square with its percentage of a generated board. The rest is empty. */
export class Categories {
  readonly #percentages: Census;

  constructor(percentages: Percentages) {
    Categories.check(percentages);
    const { piles: pile, mines: mine, obstacles: obstacle, passages: passage } = percentages;
    this.#percentages = { empty: 100 - pile - mine - obstacle - passage, pile, mine, obstacle, passage };
  }

  /** Throws an `OptionError`, which blames the largest, if they come to more than 100. */
  static check({ piles, mines, obstacles, passages }: Percentages): void {
    const total = piles + mines + obstacles + passages;
    if (total <= 100) return;
    const [largest] = Object.entries({ piles, mines, obstacles, passages }).reduce((one, other) =>
      other[1] > one[1] ? other : one,
    );
    const parts = `${piles}% piles, ${mines}% mines, ${obstacles}% obstacles and ${passages}% passages`;
    throw optionError(largest, `${parts} come to ${total}%, and the most is 100%.`);
  }

  percentageOf(kind: SquareKind): number {
    return this.#percentages[kind];
  }

  /** How many of a board's squares are of each kind. Whatever is lost by rounding down is empty. */
  census(squares: number): Census {
    const share = (kind: SquareKind): number => Math.floor((this.#percentages[kind] * squares) / 100);
    const [pile, mine, obstacle, passage] = [
      share("pile"),
      share("mine"),
      share("obstacle"),
      share("passage"),
    ];
    return { empty: squares - pile - mine - obstacle - passage, pile, mine, obstacle, passage };
  }

  toJSON(): Census {
    return { ...this.#percentages };
  }
}

/** Each kind, as many times as the census says. */
export function kindsIn(census: Census): SquareKind[] {
  const kinds: SquareKind[] = ["empty", "pile", "mine", "obstacle", "passage"];
  return kinds.flatMap((kind) => Array<SquareKind>(census[kind]).fill(kind));
}
