import { parseCard, Suit, type Card } from "../../authoring.ts";

export const TWO_OF_CLUBS = /* @__PURE__ */ parseCard("2c");
const QUEEN_OF_SPADES = /* @__PURE__ */ parseCard("Qs");
/** Thirteen hearts, and the queen. */
export const ALL_POINTS = 26;

export function pointsOf(card: Card): number {
  if (card.isOf(Suit.HEARTS)) return 1;
  return card.index === QUEEN_OF_SPADES.index ? 13 : 0;
}

export function pointsIn(cards: readonly Card[]): number {
  return cards.reduce((points, card) => points + pointsOf(card), 0);
}

/** The place in a trick of the highest card of the suit led. */
export function placeOfBest(trick: readonly Card[]): number {
  let best = 0;
  trick.forEach((card, place) => {
    const rival = trick[best] ?? card;
    if (card.isOf(rival.suit) && card.value > rival.value) best = place;
  });
  return best;
}
