import { phrasebook } from "@parlour/core/internal";

export const pokerPhrases = phrasebook("pokerBoard", {
  aim: "Five cards at a time",
  title: "Poker hands",
  numbered: (number: number) => `Hand ${number}`,
  best: (number: number) => `Hand ${number}, the best`,
  hand: "Hand",
  high: "High",
  ladder: "Hands so far, by category",
});
