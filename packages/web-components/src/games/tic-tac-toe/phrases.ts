import { phrasebook } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  aim: "Three in a row wins",
  toMove: (name: string) => `${name} to move`,
  board: "Board",
  free: "free",
  /** Spoken before a player's points. */
  score: "score",
};

export const ticTacToePhrases = phrasebook("ticTacToeBoard", english, { fr: french });
