import { Board, range, type TicTacToe } from "@parlour/core";
import { type Canvas, type Screen } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

export const screen: Screen<TicTacToe> = {
  draw(canvas) {
    const rows = range(3).map((row) => {
      const cells = range(3).map((column) => drawSquare(canvas, 3 * row + column));
      return `${canvas.colours.dim(String(row + 1))} │${cells.join("│")}│`;
    });
    return [
      canvas.colours.dim("    a   b   c"),
      "  ┌───┬───┬───┐",
      ...rows.flatMap((row, index) => (index > 0 ? ["  ├───┼───┼───┤", row] : row)),
      "  └───┴───┴───┘",
    ];
  },
  question: ({ nameOf, language }, seat) => ({
    text: phrases.in(language).question(nameOf(seat), seat === 0 ? "X" : "O"),
  }),
  usualTable: { humans: 2, tip: (language) => phrases.in(language).tip },
};

/** A free square shows its number, and the winning line has brackets, which need no colour. */
function drawSquare({ view, colours }: Canvas<TicTacToe>, index: number): string {
  const mark = view.board[index];
  if (!mark) return view.toMove === null ? "   " : ` ${colours.dim(String(index + 1))} `;
  const letter = colours.bold((mark === "x" ? colours.red : colours.cyan)(mark.toUpperCase()));
  return view.line?.includes(Board.squareAt(index)) ? `[${letter}]` : ` ${letter} `;
}
