import { placeName, type Exploration, type SquareView } from "@parlour/core";
import { range } from "@parlour/core/internal";
import type { Colours } from "../terminal/output.ts";
import type { Scene } from "./screen.ts";

// Row numbers, the start, the exit and the two borders.
const MARGINS = 10;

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

function drawSquare({ view, colours }: Scene<Exploration>, name: string): string {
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

/** The board with its coordinates. The start and the exit are gaps in the border. */
export function drawBoard(scene: Scene<Exploration>): string[] {
  const { view, colours, width } = scene;
  const gap = MARGINS + 3 * view.columns <= width ? " " : "";
  const gate = (name: string, letter: string): string =>
    view.position === name ? colours.inverse(colours.bold("@")) : colours.green(letter);
  const letters = range(view.columns).map((column) => `${placeName(view, { row: 0, column }).charAt(0)} `);
  const border = "─".repeat(letters.join(gap).length + 2 * gap.length);
  const rows = range(view.rows).map((row) => {
    const squares = range(view.columns).map((column) => drawSquare(scene, placeName(view, { row, column })));
    const left = row === 0 ? gate("start", "S") : "│";
    const right = row === view.rows - 1 ? gate("exit", "E") : "│";
    return `${colours.dim(String(row + 1).padStart(2))} ${[left, ...squares, right].join(gap)}`;
  });
  return [
    colours.dim(`    ${gap}${letters.join(gap).trimEnd()}`),
    `   ┌${border}┐`,
    ...rows,
    `   └${border}┘`,
  ];
}
