import { phrasebook } from "@parlour/core/internal";

export const highCardPhrases = phrasebook("highCardBoard", {
  aim: "Aces are high",
  title: "Highest card",
  round: (number: number, of: number) => `Round ${number} of ${of}`,
  tie: "A tie",
  takesIt: (name: string) => `${name} takes it`,
  high: "High",
  low: "Low",
  roundsWon: (count: number) => `rounds won: ${count}`,
});
