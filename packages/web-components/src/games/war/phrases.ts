import { phrasebook, type War } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  flip: "Flip",
  "collect high-first": "High first",
  "collect low-first": "Low first",
  "collect shuffled": "Shuffled",
  aim: "Highest card wins",
  title: "War",
  battle: (number: number, warRound: number) =>
    `Battle ${number}${warRound > 0 ? `, war round ${warRound}` : ""}`,
  takesIt: (name: string) => `${name} takes it`,
  picksUp: (name: string) => `${name} picks up`,
  war: "War!",
  spy: "A spy!",
  stalemate: "Stalemate",
  exhausted: "No cards left",
  winner: "Winner",
  atWar: "At war",
  out: "Out",
  spyCard: "Spy",
  spoils: "Spoils",
  level: (level: War["options"]["levels"][number]): string => level,
};

export const warPhrases = phrasebook("warBoard", english, { fr: french });
