import { phrasebook } from "@parlour/core";
import { hints, review } from "./french.ts";

// In the order of Board.LINES.
const LINES = [
  ...["top", "middle", "bottom"].map((row) => `the ${row} row`),
  ...["left", "middle", "right"].map((column) => `the ${column} column`),
];

export const ticTacToeHints = phrasebook(
  "ticTacToeHints",
  {
    completes: (line: number) => `It completes ${LINES[line] ?? "the diagonal"}.`,
    blocks: (line: number) => `It blocks ${LINES[line] ?? "the diagonal"}.`,
    forks: (one: string, other: string) => `It threatens to win at both ${one} and ${other}.`,
    wins: "It forces a win, whatever the answer.",
    holdsOut: "Every square loses against best play, and this one holds out longest.",
    draws: "It keeps the draw in hand, and no square forces a win.",
  },
  { fr: hints },
);

export type Result = "loss" | "draw" | "win";

/** This game's part of the book "review". */
export const ticTacToeReview = phrasebook(
  "review",
  {
    turned: (played: string, before: Result, after: Result) =>
      `Playing ${played} turned a ${before} into a ${after}.`,
  },
  { fr: review },
);
