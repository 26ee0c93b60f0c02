import { counted, quoted } from "../basics/english.ts";
import { ParlourError } from "../basics/errors.ts";
import { range } from "../basics/lists.ts";
import type { Random } from "../engine/chance/random.ts";
import { Card, codesOf, FRESH_CARDS, lowFirst } from "./card.ts";
import { STATE } from "./compared.ts";
import { Hand } from "./hand.ts";
import type { DeckOfCards } from "./interfaces.ts";

const CARDS_PER_LINE = 13;

/** A list of cards whose end is the top. */
export class Deck implements DeckOfCards<Card> {
  private [STATE]: Card[] = [];

  constructor(contents: "full" | "empty" | "with-jokers" = "full") {
    if (contents !== "empty") this.build();
    if (contents === "with-jokers") this[STATE].push(Card.JOKER, Card.JOKER);
  }

  /** A deck of these cards, bottom first. */
  static of(cards: readonly Card[]): Deck {
    const deck = new Deck("empty");
    deck[STATE] = cards.slice();
    return deck;
  }

  get size(): number {
    return this[STATE].length;
  }

  /** A copy of the list, bottom first. */
  get cards(): Card[] {
    return this[STATE].slice();
  }

  /** Makes this a fresh deck of 52, with the ace of spades on top. */
  build(): void {
    this[STATE] = FRESH_CARDS.slice();
  }

  shuffle(random: Random): void {
    this[STATE] = random.shuffle(this[STATE]);
  }

  /** By value and then by suit, so that the highest card is on top. */
  sort(): void {
    this[STATE].sort(lowFirst);
  }

  /** Takes the top card. */
  draw(): Card {
    const card = this[STATE].pop();
    if (!card) throw new ParlourError("no-cards", "The deck is empty.");
    return card;
  }

  /** Deals from the top, a card to each hand in turn. Without `cardsEach`, it deals as many as go round evenly. */
  deal(hands: number, cardsEach: number = Math.floor(this.size / hands)): Hand[] {
    if (!(Number.isInteger(hands) && hands > 0 && Number.isInteger(cardsEach) && cardsEach >= 0)) {
      const given = `${quoted(hands)} and ${quoted(cardsEach)}`;
      throw new ParlourError("bad-argument", `deal() takes a number of hands and of cards, not ${given}.`);
    }
    if (hands * cardsEach > this.size) {
      const wanted = `${counted(hands, "hand")} of ${cardsEach}`;
      throw new ParlourError(
        "no-cards",
        `The deck has ${counted(this.size, "card")}, too few for ${wanted}.`,
      );
    }
    const dealt = range(hands).map(() => new Hand());
    for (let round = 0; round < cardsEach; round++) for (const hand of dealt) hand.add(this.draw());
    return dealt;
  }

  /** Puts a card at the bottom. */
  add(card: Card): void {
    this[STATE].unshift(card);
  }

  /** Bottom first: 13 short cards to a line, or each card in full on a line of its own. */
  show(form: "short" | "full" = "short"): string {
    if (form === "full") return this[STATE].map((card) => card.show()).join("\n");
    const lines: string[] = [];
    for (let first = 0; first < this.size; first += CARDS_PER_LINE) {
      const cards = this[STATE].slice(first, first + CARDS_PER_LINE);
      lines.push(cards.map((card) => card.short.padStart(3)).join(" "));
    }
    return lines.join("\n");
  }

  clone(): Deck {
    return Deck.of(this[STATE]);
  }

  toJSON(): string[] {
    return codesOf(this[STATE]);
  }
}
