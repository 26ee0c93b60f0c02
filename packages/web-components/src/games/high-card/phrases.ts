import { phrasebook } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  aim: "Aces are high",
  title: "Highest card",
  round: (number: number, of: number) => `Round ${number} of ${of}`,
  tie: "A tie",
  takesIt: (name: string) => `${name} takes it`,
  high: "High",
  low: "Low",
  roundsWon: (count: number) => `rounds won: ${count}`,
};

export const highCardPhrases = phrasebook("highCardBoard", english, { fr: french });
