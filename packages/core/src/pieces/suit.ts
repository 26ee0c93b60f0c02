import { ParlourError } from "../basics/errors.ts";
import { listed, quoted } from "../basics/english.ts";
import { STATE } from "./compared.ts";

/** Lowest first: the order of a fresh deck, and of equal values in a sorted one. */
const DESCRIPTIONS = ["clubs", "diamonds", "hearts", "spades"] as const;

export type SuitDescription = (typeof DESCRIPTIONS)[number];

export class Suit {
  static readonly SYMBOLS = Object.freeze({ clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" } as const);
  static readonly CLUBS: Suit = new Suit("clubs");
  static readonly DIAMONDS: Suit = new Suit("diamonds");
  static readonly HEARTS: Suit = new Suit("hearts");
  static readonly SPADES: Suit = new Suit("spades");
  static readonly ALL: readonly Suit[] = Object.freeze([Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]);

  private readonly [STATE]: SuitDescription;
  readonly #order: number;

  constructor(description: SuitDescription) {
    this[STATE] = description;
    this.#order = DESCRIPTIONS.indexOf(description);
    if (this.#order < 0) {
      throw new ParlourError(
        "bad-card",
        `A suit is ${listed(DESCRIPTIONS, "or")}, not ${quoted(description)}.`,
      );
    }
  }

  get description(): SuitDescription {
    return this[STATE];
  }

  get symbol(): string {
    return Suit.SYMBOLS[this[STATE]];
  }

  /** From 0 for clubs to 3 for spades. */
  get order(): number {
    return this.#order;
  }

  get isRed(): boolean {
    return this[STATE] === "diamonds" || this[STATE] === "hearts";
  }

  /** Keeps it out of Vue's proxies, like a card. */
  get [Symbol.toStringTag](): string {
    return "Suit";
  }

  toJSON(): SuitDescription {
    return this[STATE];
  }
}
