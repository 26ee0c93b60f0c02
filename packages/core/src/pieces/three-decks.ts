import { choiceOption } from "../engine/options/option.ts";
import type { Random } from "../engine/chance/random.ts";
import { codesOf, type Card } from "./card.ts";
import { Deck } from "./deck.ts";

// Highest card and poker both open by showing one deck in three orders, and deal from any of them.

const ORDERS = ["shuffled", "fresh", "sorted"] as const;

export type DeckOrder = (typeof ORDERS)[number];

/** Each lists its cards bottom first. */
export type ThreeDecks<Item = Card> = Readonly<Record<DeckOrder, readonly Item[]>>;

export interface DecksShown {
  readonly type: "decks";
  readonly decks: ThreeDecks<string>;
  readonly used: DeckOrder;
}

export const deckOption = choiceOption(ORDERS, {
  label: "Deck",
  choiceLabels: { fresh: "Fresh from the box", sorted: "Sorted", shuffled: "Shuffled" },
  about: "The order of the deck that is dealt from.",
  default: "shuffled",
});

export function threeDecks(random: Random): ThreeDecks {
  const deck = new Deck();
  const fresh = deck.cards;
  deck.sort();
  const sorted = deck.cards;
  deck.shuffle(random);
  return { fresh, sorted, shuffled: deck.cards };
}

export function showDecks({ fresh, sorted, shuffled }: ThreeDecks, used: DeckOrder): DecksShown {
  const decks = { fresh: codesOf(fresh), sorted: codesOf(sorted), shuffled: codesOf(shuffled) };
  return { type: "decks", decks, used };
}

export function tellDecks({ used }: DecksShown): string {
  return `The cards are dealt from the top of the ${used} deck.`;
}
