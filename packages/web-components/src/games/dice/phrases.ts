import { phrasebook } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  aim: "First counter to 0 wins",
  title: "Dice",
  round: (number: number) => `Round ${number}`,
  tie: "A tie",
  higher: (name: string) => `${name} rolls higher`,
  /** Spoken between a name and its counter. */
  isAt: "is at",
};

export const dicePhrases = phrasebook("diceBoard", english, { fr: french });
