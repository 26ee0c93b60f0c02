import { listed, type NameOf, type Words } from "../../authoring.ts";
import { alreadyTaken, Board, markOf } from "./board.ts";
import type { TicTacToe, TicTacToeHappening } from "./types.ts";

const TURNS =
  "X and O take turns to mark a square, and X starts. Three marks in a row, a column or a diagonal win. " +
  "A full board with no such line is a draw.";
const TAKEN = {
  retry: "A taken square is refused, and the same player chooses again.",
  forfeit: "Choosing a taken square loses the turn.",
};
const POINTS = "In a match, a win gives the winner a point, and a draw gives both players one.";

export const words = {
  title: "Tic-tac-toe",
  summary: "Three in a row, across, down or diagonally.",
  howToPlay: [
    TURNS,
    `${TAKEN.retry} With occupied set to forfeit, choosing one loses the turn instead.`,
    POINTS,
  ],
  rulesInForce: ({ occupied }) => [TURNS, TAKEN[occupied], POINTS],
  question: (_view, name) => `${name}, which square?`,
  notation: {
    guide: [
      ["a1 to c3", "Marks a square. The letter is the column, and the digit the row from the top."],
      ["1 to 9", "The same squares in reading order: 1 is a1, 3 is c1 and 9 is c3."],
    ],
    parse: (text) => ({
      type: "mark",
      square: Board.squareAt(/^[1-9]$/.test(text) ? Number(text) - 1 : Board.indexOf(text)),
    }),
    format: ({ square }) => square,
  },
  refusal: (_view, square) => alreadyTaken(square),
  opening: () => [{ type: "sides" }],
  happenings: {
    placeMark: ({ before, event }) => [{ type: "marked", seat: before.seat, square: event.square }],
    loseTurn: ({ before, event }) => [{ type: "turn-lost", seat: before.seat, square: event.square }],
  },
  tell,
  verdict: ({ winners: [winner] }, { line }, nameOf) =>
    winner === undefined
      ? "The board is full, and the game is a draw."
      : `${nameOf(winner)} wins the game with ${listed(line ?? [])}.`,
} satisfies Words<TicTacToe>;

function tell(happening: TicTacToeHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "sides":
      return `${nameOf(0)} is X and starts. ${nameOf(1)} is O.`;
    case "marked":
      return `${nameOf(happening.seat)} puts an ${markOf(happening.seat).toUpperCase()} on ${happening.square}.`;
    case "turn-lost":
      return `${nameOf(happening.seat)} chooses ${happening.square}, which is taken, and loses the turn.`;
  }
}
