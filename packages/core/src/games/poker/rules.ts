import { BEST_FIRST, CATEGORIES, type PokerCategory, type Rules } from "../../authoring.ts";
import { pokerOptions } from "./options.ts";
import type { Poker } from "./types.ts";

const DEAL = Object.freeze(["deal"] as const);
const ALL_HANDS = 2_598_960;

export const rules: Rules<Poker> = {
  id: "poker",
  options: pokerOptions,
  seats: () => 1,
  toMove: () => null,
  moves: () => DEAL,
  view: ({ context: { deck, hands, options } }) => ({
    cardsLeft: deck.size,
    hands: hands.map((hand) => hand.ranking),
    options: { ...options },
  }),
  isOpenMove: () => true,
  privateHands: false,
  outcome: () => ({ winners: [], reason: "deck-spent" }),
  tallies({ context: { hands } }) {
    const dealt = hands.map((hand) => hand.category);
    return byCategory((category) => dealt.filter((other) => other === category).length);
  },
  odds: byCategory((category) => CATEGORIES[category].hands / ALL_HANDS),
};

function byCategory(count: (category: PokerCategory) => number): Record<string, number> {
  return Object.fromEntries(BEST_FIRST.map((category) => [category, count(category)]));
}
