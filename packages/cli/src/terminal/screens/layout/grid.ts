import type { LayoutSquare } from "@parlour/core";
import type { FullGrid } from "@parlour/core/internal";
import { blockWidth } from "../../layout.ts";
import { padEnd, padStart, printable } from "../../text.ts";
import { drawDisc, type Drawing } from "./pieces.ts";

/** Squares that may be chosen are in brackets, and marked ones in round brackets. A narrow window has no room for either. */
export function drawGrid({ rows, look, columnLabels, rowLabels }: FullGrid, drawing: Drawing): string[] {
  const { colours, isOffered } = drawing;
  const faces = rows.map((squares, row) =>
    squares.map((square, column) => {
      const isLight = look === "chequered" && (row + column) % 2 === 0;
      return faceOf(square, drawing) ?? (isLight ? " " : colours.dim("·"));
    }),
  );
  const [across, down] = [(columnLabels ?? []).map(printable), (rowLabels ?? []).map(printable)];
  const cell = blockWidth([...faces.flat(), ...across]);
  const margin = rowLabels ? blockWidth(down) + 1 : 0;
  const isRoomy = margin + (cell + 2) * (rows[0]?.length ?? 0) + 2 <= drawing.width;

  const framed = (face: string, square: LayoutSquare = {}): string => {
    const text = padEnd(face, cell);
    // In an upright grid whole columns are chosen, and brackets would hide the discs.
    const isOpen = isOffered(square) && look !== "upright";
    if (!isRoomy) return `${isOpen || square.isMarked ? colours.inverse(text) : text} `;
    return isOpen ? `[${text}]` : square.isMarked ? `(${text})` : ` ${text} `;
  };
  const lines = faces.map((row, index) =>
    row.map((face, column) => framed(face, rows[index]?.[column])).join(""),
  );
  const rule = "─".repeat(blockWidth(lines));
  const [indent, side] = [" ".repeat(margin), colours.dim("│")];
  const labels = across.map((label, column) => {
    const isOpen = look === "upright" && rows.some((squares) => isOffered(squares[column] ?? {}));
    return framed((isOpen ? colours.bold : colours.dim)(label));
  });
  return [
    ...(look === "upright" ? [] : [indent + colours.dim(`╭${rule}╮`)]),
    ...lines.map(
      (line, row) =>
        padStart(rowLabels ? `${colours.dim(down[row] ?? "")} ` : "", margin) + side + line + side,
    ),
    indent + colours.dim(`╰${rule}╯`),
    ...(columnLabels ? [`${indent} ${labels.join("")}`.trimEnd()] : []),
  ];
}

function faceOf({ disc, text }: LayoutSquare, drawing: Drawing): string | undefined {
  const written = text === undefined ? undefined : printable(text);
  return disc ? drawDisc(disc, drawing) + (written ? drawDisc(disc, drawing, written) : "") : written;
}
