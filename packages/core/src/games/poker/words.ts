import {
  at,
  BEST_FIRST,
  bestOf,
  capitalised,
  CATEGORIES,
  counted,
  describeRanking,
  listed,
  nameOfHand,
  onlyMove,
  parseCard,
  showDecks,
  tellDecks,
  type Outcome,
  type Words,
} from "../../authoring.ts";
import type { Poker, PokerHappening, PokerView } from "./types.ts";

export const words = {
  title: "Poker hands",
  summary: "Deal a deck into ten poker hands, and see how each one ranks.",
  howToPlay: [
    "Each deal takes five cards from the top of the deck and ranks them, for as long as more than five cards " +
      "remain. That makes ten hands. Nobody wins or loses.",
    `From best to worst, a hand is ${listed(
      BEST_FIRST.map((category) => CATEGORIES[category].name),
      "or",
    )}. An ace is high, except in A-2-3-4-5, the lowest straight. Suits never break a tie.`,
  ],
  notation: onlyMove("deal", "Deals the next hand."),
  opening: ({ decks, options }) => [showDecks(decks, options.deck)],
  happenings: {
    dealHand({ after: { hands, deck } }) {
      const { ranking } = at(hands, hands.length - 1);
      return [
        { type: "dealt", number: hands.length, cards: ranking.cards },
        { type: "ranked", ranking },
        { type: "cards-left", cardsLeft: deck.size },
      ];
    },
  },
  tell,
  verdict,
} satisfies Words<Poker>;

function shortOf(code: string): string {
  return parseCard(code).short;
}

function tell(happening: PokerHappening): string {
  switch (happening.type) {
    case "decks":
      return tellDecks(happening);
    case "dealt":
      return `Hand ${happening.number}: ${happening.cards.map(shortOf).join(" ")}.`;
    case "ranked":
      return `${capitalised(describeRanking(happening.ranking))}.`;
    case "cards-left":
      return `${counted(happening.cardsLeft, "card")} are left in the deck.`;
  }
}

function verdict(_outcome: Outcome, { hands }: PokerView): string {
  const best = bestOf(hands);
  return `The deck is spent. The best was hand ${hands.indexOf(best) + 1}: ${nameOfHand(best, hands)} (${best.best.map(shortOf).join(" ")}).`;
}
