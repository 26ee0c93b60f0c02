import { at } from "../basics/lists.ts";
import type { Random } from "../engine/chance/random.ts";
import { FRESH_CARDS } from "../pieces/card.ts";
import type { Holding } from "./range.ts";

const CARDS = FRESH_CARDS.length;

/** Deals each seat a holding from its range, with no card in two places: every such deal in turn, or one at random. */
export class Deals {
  /** The latest deal, in the order of the ranges. */
  readonly holdings: Holding[] = [];
  /** How many holdings have been tried, in deals that fitted or not. */
  tries = 0;
  /** How many of the ranges, from the first, have ever been dealt together. */
  furthest = 0;
  readonly #ranges: readonly (readonly Holding[])[];
  readonly #isTaken = new Uint8Array(CARDS);
  /** For each range, which of its holdings to try next. */
  readonly #next: number[];
  /** Room for `drawWeighted` to list the holdings that fit. */
  readonly #fitting = new Uint16Array((CARDS * (CARDS - 1)) / 2);

  /** No range may hold a card that is `gone`. */
  constructor(ranges: readonly (readonly Holding[])[], gone: readonly number[]) {
    this.#ranges = ranges;
    this.#next = ranges.map(() => 0);
    for (const card of gone) this.#isTaken[card] = 1;
  }

  /** The cards that the latest deal leaves. */
  get deck(): number[] {
    const deck: number[] = [];
    for (let card = 0; card < CARDS; card++) if (this.#isTaken[card] === 0) deck.push(card);
    return deck;
  }

  /** Moves to the next deal, as an odometer would. False after the last, or once `tries` has passed `mostTries`. */
  advance(mostTries = Infinity): boolean {
    const { holdings } = this;
    if (holdings.length === this.#ranges.length) this.#putBack();
    while (holdings.length < this.#ranges.length && this.tries <= mostTries) {
      const seat = holdings.length;
      const next = this.#next[seat] ?? 0;
      const holding = this.#ranges[seat]?.[next];
      this.#next[seat] = holding ? next + 1 : 0;
      if (holding) this.#take(holding);
      else if (seat === 0) return false;
      else this.#putBack();
    }
    return holdings.length === this.#ranges.length;
  }

  /**
   * Tries one deal at random, and says whether it fitted. A clash must begin again from the first seat: to draw again
   * for the one seat alone would favour the holdings that leave it least.
   */
  draw(random: Random): boolean {
    while (this.holdings.length > 0) this.#putBack();
    return this.#ranges.every((range) => this.#take(at(range, random.int(range.length))));
  }

  /**
   * Deals each seat in turn one of the holdings that still fit, at random. The deals are not equally likely, so it gives
   * this one's weight, which is one over its chance. That is 0 if it came to a seat with no holding left.
   */
  drawWeighted(random: Random): number {
    while (this.holdings.length > 0) this.#putBack();
    let weight = 1;
    for (const range of this.#ranges) {
      let count = 0;
      for (let index = 0; index < range.length; index++) {
        // Each index is written, and kept only if it fits, since a branch here would be a guess.
        this.#fitting[count] = index;
        count += this.#fits(range[index] ?? at(range, index));
      }
      if (count === 0) return 0;
      weight *= count;
      this.#take(at(range, this.#fitting[random.int(count)] ?? 0));
    }
    return weight;
  }

  /** Different cards at random, from those that the latest deal leaves. */
  drawCards(count: number, random: Random): number[] {
    const cards: number[] = [];
    while (cards.length < count) {
      const card = random.int(CARDS);
      if (this.#isTaken[card] === 0 && !cards.includes(card)) cards.push(card);
    }
    return cards;
  }

  /** 1 if neither card is taken, and otherwise 0. */
  #fits(holding: Holding): number {
    return 1 - ((this.#isTaken[holding[0]] ?? 0) | (this.#isTaken[holding[1]] ?? 0));
  }

  #take(holding: Holding): boolean {
    this.tries++;
    if (this.#fits(holding) === 0) return false;
    this.#isTaken[holding[0]] = this.#isTaken[holding[1]] = 1;
    this.furthest = Math.max(this.furthest, this.holdings.push(holding));
    return true;
  }

  #putBack(): void {
    const holding = this.holdings.pop();
    if (holding) this.#isTaken[holding[0]] = this.#isTaken[holding[1]] = 0;
  }
}
