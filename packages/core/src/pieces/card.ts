import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { CODES, JOKER_VALUE, RANK_LETTERS } from "./codes.ts";
import { STATE } from "./compared.ts";
import type { PlayingCard } from "./interfaces.ts";
import { Suit } from "./suit.ts";

/** An immutable card, so that decks, hands and snapshots can all share it. */
export class Card implements PlayingCard {
  static readonly SPECIAL_NAMES: Readonly<Record<number, string>> = Object.freeze({
    11: "Jack",
    12: "Queen",
    13: "King",
    14: "Ace",
  });
  /** It has no suit, and its value of 1 ranks it below a two. */
  static readonly JOKER: Card = new Card(null, JOKER_VALUE);

  readonly #suit: Suit | null;
  readonly #value: number;
  // These are asked for at every move, so they are worked out once.
  readonly #index: number;
  private readonly [STATE]: string;
  readonly #suitOrder: number;

  constructor(suit: Suit | null, value: number) {
    const isJoker = suit === null && value === JOKER_VALUE;
    if (!isJoker && !(suit instanceof Suit)) {
      throw new ParlourError("bad-card", `A card's suit is a Suit, not ${quoted(suit)}.`);
    }
    if (!isJoker && !(Number.isInteger(value) && value >= 2 && value <= 14)) {
      throw new ParlourError(
        "bad-card",
        `A card's value is a whole number from 2 to 14, not ${quoted(value)}.`,
      );
    }
    this.#suit = suit;
    this.#value = value;
    this.#index = suit ? suit.order * RANK_LETTERS.length + value - 2 : 52;
    this.#suitOrder = suit?.order ?? -1;
    this[STATE] = CODES[this.#index] ?? "";
  }

  get suit(): Suit | null {
    return this.#suit;
  }

  /** From 2 to 14, where 14 is the ace. */
  get value(): number {
    return this.#value;
  }

  /** Its place in a fresh deck: 0 for the two of clubs, 51 for the ace of spades, and 52 for a joker. */
  get index(): number {
    return this.#index;
  }

  get isJoker(): boolean {
    return this.#suit === null;
  }

  /** As in a card's corner: "J", "10", and "JK" for a joker. */
  get rankText(): string {
    return this.#suit ? (Card.SPECIAL_NAMES[this.#value]?.charAt(0) ?? String(this.#value)) : "JK";
  }

  /** For people: "J♥", "10♦", "JK". */
  get short(): string {
    return this.rankText + (this.#suit?.symbol ?? "");
  }

  /** For sentences and screen readers: "jack of hearts", "10 of diamonds", "joker". */
  get name(): string {
    if (!this.#suit) return "joker";
    return `${nameOfValue(this.#value)} of ${this.#suit.description}`;
  }

  /** For JSON: "Jh", "Td", "JK". `parseCard` reads it back. */
  get code(): string {
    return this[STATE];
  }

  /** Vue wraps no object that has a tag of its own in a proxy, through which private fields can't be read. */
  get [Symbol.toStringTag](): string {
    return "Card";
  }

  /** A joker has no suit, so it is of none. */
  isOf(suit: Suit | null): boolean {
    return this.#suitOrder === suit?.order;
  }

  /** Whether it is a jack, queen, king or ace. */
  isSpecial(): boolean {
    return this.#value >= 11;
  }

  /** "Jack of hearts ♥". */
  show(): string {
    if (!this.#suit) return "Joker";
    return `${Card.SPECIAL_NAMES[this.#value] ?? this.#value} of ${this.#suit.description} ${this.#suit.symbol}`;
  }

  /** By value, then by suit. */
  compare(other: PlayingCard): number {
    return this.#value - other.value || (this.#suit?.order ?? 0) - (other.suit?.order ?? 0);
  }

  toString(): string {
    return this.short;
  }

  toJSON(): string {
    return this.code;
  }
}

/** The 52 cards in the order of a fresh deck: clubs, diamonds, hearts, spades, each from two to ace. */
export const FRESH_CARDS: readonly Card[] = Suit.ALL.flatMap((suit) =>
  Array.from(RANK_LETTERS, (_, index) => new Card(suit, index + 2)),
);

export function lowFirst(one: Card, other: Card): number {
  return one.compare(other);
}

export function highFirst(one: Card, other: Card): number {
  return other.compare(one);
}

export function codesOf(cards: readonly Card[]): string[] {
  return cards.map((card) => card.code);
}

/** For sentences: "7", "queen". */
export function nameOfValue(value: number): string {
  return Card.SPECIAL_NAMES[value]?.toLowerCase() ?? String(value);
}

/** For sentences: "7s", "queens". */
export function pluralOfValue(value: number): string {
  return `${nameOfValue(value)}s`;
}
