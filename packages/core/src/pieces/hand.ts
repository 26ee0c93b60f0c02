import { codesOf, lowFirst, type Card } from "./card.ts";
import type { HandOfCards } from "./interfaces.ts";

export class Hand implements HandOfCards<Card> {
  #cards: Card[];

  constructor(cards: readonly Card[] = []) {
    this.#cards = cards.slice();
  }

  /** A copy of the list, in the order held. */
  get cards(): Card[] {
    return this.#cards.slice();
  }

  get size(): number {
    return this.#cards.length;
  }

  /** By value and then by suit, or null in an empty hand. */
  get lowest(): Card | null {
    return this.#cards.toSorted(lowFirst).at(0) ?? null;
  }

  /** By value and then by suit, or null in an empty hand. */
  get highest(): Card | null {
    return this.#cards.toSorted(lowFirst).at(-1) ?? null;
  }

  add(card: Card): void {
    this.#cards.push(card);
  }

  clear(): void {
    this.#cards = [];
  }

  /** Lowest first. */
  sort(): void {
    this.#cards.sort(lowFirst);
  }

  show(): string {
    return this.#cards.join(" ");
  }

  clone(): Hand {
    return new Hand(this.#cards);
  }

  toJSON(): string[] {
    return codesOf(this.#cards);
  }
}
