import { phrasebook } from "../language/phrasebook.ts";
import type { Card } from "./card.ts";

export const cardPhrases = phrasebook("cards", {
  name: (card: Card) => card.name,
  /** What is printed in a card's corner. It must fit in two letters. */
  index: (card: Card) => card.rankText,
  faceDown: "face-down card",
  inPile: "in the pile",
});
