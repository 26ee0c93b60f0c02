import { phrasebook } from "@parlour/core/internal";

// In the order of Board.LINES.
const LINES = [
  ...["top", "middle", "bottom"].map((row) => `the ${row} row`),
  ...["left", "middle", "right"].map((column) => `the ${column} column`),
];

export const ticTacToeHints = phrasebook("ticTacToeHints", {
  completes: (line: number) => `It completes ${LINES[line] ?? "the diagonal"}.`,
  blocks: (line: number) => `It blocks ${LINES[line] ?? "the diagonal"}.`,
  forks: (one: string, other: string) => `It threatens to win at both ${one} and ${other}.`,
  wins: "It forces a win, whatever the answer.",
  holdsOut: "Every square loses against best play, and this one holds out longest.",
  draws: "It keeps the draw in hand, and no square forces a win.",
});
