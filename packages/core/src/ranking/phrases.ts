import { phrasebook } from "../language/phrasebook.ts";
import type { PokerCategory } from "./categories.ts";
import { nameOfHand } from "./describe.ts";

const TITLES: Record<PokerCategory, string> = {
  "royal-flush": "Royal flush",
  "straight-flush": "Straight flush",
  "four-of-a-kind": "Four of a kind",
  "full-house": "Full house",
  flush: "Flush",
  straight: "Straight",
  "three-of-a-kind": "Three of a kind",
  "two-pair": "Two pair",
  pair: "Pair",
  "high-card": "High card",
};

export const handPhrases = phrasebook("hands", {
  name: nameOfHand,
  category: (category: PokerCategory) => TITLES[category],
});
