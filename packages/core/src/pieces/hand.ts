import { ParlourError } from "../basics/errors.ts";
import { parseCard } from "./card-text.ts";
import { Card, codesOf, FRESH_CARDS, lowFirst } from "./card.ts";
import { STATE } from "./compared.ts";
import type { HandOfCards } from "./interfaces.ts";
import type { Suit } from "./suit.ts";

/** The cards that someone holds. `has` and `remove` also take a card as text, such as "Qs". */
export class Hand implements HandOfCards<Card> {
  private [STATE]: Card[];

  constructor(cards: readonly Card[] = []) {
    this[STATE] = cards.slice();
  }

  /** A copy of the list, in the order held. */
  get cards(): Card[] {
    return this[STATE].slice();
  }

  get size(): number {
    return this[STATE].length;
  }

  /** By value and then by suit, or null in an empty hand. */
  get lowest(): Card | null {
    return this[STATE].toSorted(lowFirst).at(0) ?? null;
  }

  /** By value and then by suit, or null in an empty hand. */
  get highest(): Card | null {
    return this[STATE].toSorted(lowFirst).at(-1) ?? null;
  }

  has(card: Card | string): boolean {
    return this.#placeOf(card) >= 0;
  }

  /** The first card that passes `test`, or null. */
  find(test: (card: Card) => boolean): Card | null {
    return this[STATE].find((card) => test(card)) ?? null;
  }

  /** Its cards of one suit, in the order held. */
  ofSuit(suit: Suit | null): Card[] {
    const found: Card[] = [];
    for (const card of this[STATE]) if (card.isOf(suit)) found.push(card);
    return found;
  }

  hasSuit(suit: Suit | null): boolean {
    for (const card of this[STATE]) if (card.isOf(suit)) return true;
    return false;
  }

  add(card: Card): void {
    this[STATE].push(card);
  }

  /** Takes a card out, and gives it. Throws a `no-cards` error if it isn't there. */
  remove(card: Card | string): Card {
    const cards = this[STATE];
    const place = this.#placeOf(card);
    const removed = cards[place];
    if (!removed) throw new ParlourError("no-cards", `The hand has no ${String(card)}.`);
    // `splice` would make a list of the one card, and takes several times as long.
    for (let later = place + 1; later < cards.length; later++) cards[later - 1] = cards[later] ?? removed;
    cards.pop();
    return removed;
  }

  clear(): void {
    this[STATE] = [];
  }

  /** Lowest first. */
  sort(): void {
    this[STATE].sort(lowFirst);
  }

  /** Clubs, diamonds, hearts and spades, each lowest first, and then jokers. */
  sortBySuit(): void {
    if (!sortDistinct(this[STATE])) this[STATE].sort((one, other) => one.index - other.index);
  }

  show(): string {
    return this[STATE].join(" ");
  }

  clone(): Hand {
    return new Hand(this[STATE]);
  }

  toJSON(): string[] {
    return codesOf(this[STATE]);
  }

  #placeOf(card: Card | string): number {
    const { index } = typeof card === "string" ? parseCard(card) : card;
    const cards = this[STATE];
    for (let place = 0; place < cards.length; place++) if (cards[place]?.index === index) return place;
    return -1;
  }
}

/** Scratch space for `sortDistinct`, with a place for each index. */
const cardAt = [...FRESH_CARDS, Card.JOKER];

/**
 * Sorts cards by index without comparing them, which is several times as fast: each sets a bit, and the bits are read back
 * in order. If a card is there twice it gives false, and changes nothing.
 */
function sortDistinct(cards: Card[]): boolean {
  let [low, high] = [0, 0];
  for (const card of cards) {
    const { index } = card;
    if ((index < 32 ? low : high) & (1 << index)) return false;
    if (index < 32) low |= 1 << index;
    else high |= 1 << index;
    cardAt[index] = card;
  }
  for (let place = 0; place < cards.length; place++) {
    const bits = low || high;
    const lowest = bits & -bits;
    cards[place] = cardAt[(low ? 31 : 63) - Math.clz32(lowest)] ?? Card.JOKER;
    if (low) low ^= lowest;
    else high ^= lowest;
  }
  return true;
}
