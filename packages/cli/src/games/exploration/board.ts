import { placeName, range, type Exploration, type SquareView } from "@parlour/core";
import { type Canvas, type Colours } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

// Row numbers, the start, the exit and the two borders.
const MARGINS = 10;
const TIGHT_MARGINS = 5;

/** Two characters for a square. The second says that it was walked on, unless it has a number to give. */
function symbolOf(square: SquareView, walked: boolean, colours: Colours): string {
  const trail = walked ? colours.green("•") : " ";
  switch (square.kind) {
    case "empty":
      return walked ? `${trail} ` : ". ";
    case "pile":
      return square.stones > 0 ? colours.yellow(`o${square.stones > 9 ? "+" : square.stones}`) : `o${trail}`;
    case "mine":
      return square.active ? colours.red(colours.bold("* ")) : `x${trail}`;
    case "obstacle":
      return square.resistance > 0 ? colours.blue(`#${square.resistance}`) : `_${trail}`;
    case "passage":
      return colours.magenta(">") + trail;
  }
}

function drawSquare({ view, colours }: Canvas<Exploration>, name: string): string {
  const known = view.known[name];
  if (name === view.position) {
    const isBlownUp = known?.kind === "mine" && known.active;
    return colours.inverse(colours.bold(isBlownUp ? colours.red("@*") : "@ "));
  }
  if (known) return symbolOf(known, known.walked, colours);
  const unseen = view.board?.[name];
  if (!unseen) return colours.dim("░░");
  return unseen.kind === "empty" ? "  " : symbolOf(unseen, false, colours);
}

/** The board with its coordinates. If the window is too narrow, it is cut into strips of columns, one below another. */
export function drawBoard(canvas: Canvas<Exploration>): string[] {
  const { view, width } = canvas;
  const strips = Math.ceil(view.columns / Math.max(1, Math.floor((width - TIGHT_MARGINS) / 2)));
  const perStrip = Math.ceil(view.columns / strips);
  return range(Math.ceil(view.columns / perStrip)).flatMap((strip) =>
    drawStrip(canvas, range(view.columns).slice(strip * perStrip, (strip + 1) * perStrip)),
  );
}

/** The start and the exit are gaps in the border, and a dotted border is where the next strip goes on. */
function drawStrip(canvas: Canvas<Exploration>, columns: readonly number[]): string[] {
  const { view, colours, width, language } = canvas;
  const gap = MARGINS + 3 * columns.length <= width ? " " : "";
  const side = (row: number, column: number): string => {
    const name = placeName(view, { row, column });
    if (name === "border") return "│";
    if (name !== "start" && name !== "exit") return "┊";
    return view.position === name
      ? colours.inverse(colours.bold("@"))
      : colours.green(phrases.in(language)[`${name}Mark`]);
  };
  const letters = columns.map((column) => `${placeName(view, { row: 0, column }).charAt(0)} `);
  const border = "─".repeat(letters.join(gap).length + 2 * gap.length);
  const rows = range(view.rows).map((row) => {
    const squares = columns.map((column) => drawSquare(canvas, placeName(view, { row, column })));
    const cells = [side(row, Math.min(...columns) - 1), ...squares, side(row, Math.max(...columns) + 1)];
    return `${colours.dim(String(row + 1).padStart(2))} ${cells.join(gap)}`;
  });
  return [
    colours.dim(`    ${gap}${letters.join(gap).trimEnd()}`),
    `   ┌${border}┐`,
    ...rows,
    `   └${border}┘`,
  ];
}
