import { phrasebook } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  aim: "Five cards at a time",
  title: "Poker hands",
  numbered: (number: number) => `Hand ${number}`,
  best: (number: number) => `Hand ${number}, the best`,
  hand: "Hand",
  high: "High",
  ladder: "Hands so far, by category",
};

export const pokerPhrases = phrasebook("pokerBoard", english, { fr: french });
