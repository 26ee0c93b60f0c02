import { phrasebook } from "@parlour/core/internal";

export const ticTacToePhrases = phrasebook("ticTacToeBoard", {
  aim: "Three in a row wins",
  toMove: (name: string) => `${name} to move`,
  board: "Board",
  free: "free",
  /** Spoken before a player's points. */
  score: "score",
});
