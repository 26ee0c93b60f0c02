import type { Exploration, SquareView } from "@parlour/core";
import { counted, listed } from "@parlour/core/internal/basics";
import { WrongAnswer } from "../terminal/questions.ts";
import { sideBySide } from "../terminal/layout.ts";
import { widthOf } from "../terminal/text.ts";
import { drawBoard } from "./exploration-board.ts";
import type { Canvas, Screen } from "./screen.ts";

const LEGEND = [
  "@  you",
  "•  trail",
  ".  scouted",
  "░░ hidden",
  "o2 pile of stones",
  "*  mine (x disarmed)",
  "#3 obstacle (_ cleared)",
  ">  passage",
];
const LEGEND_WIDTH = 26;

// The diagonals are where a number pad has them.
const DIRECTION_KEYS = {
  left: "left",
  right: "right",
  up: "up",
  down: "down",
  home: "up-left",
  pageup: "up-right",
  end: "down-left",
  pagedown: "down-right",
};

export const explorationScreen: Screen<Exploration> = {
  draw(canvas) {
    const board = drawBoard(canvas);
    const legend = LEGEND.map((entry) => canvas.colours.dim(entry));
    const hasRoomBeside = Math.max(...board.map(widthOf)) + LEGEND_WIDTH <= canvas.width;
    const picture = hasRoomBeside
      ? sideBySide([board, ["", "", ...legend]], 3)
      : [...board, ...packed(legend, canvas.width)];
    return [
      ...picture,
      ...listPassages(canvas),
      canvas.colours.bold(`${counted(canvas.view.stones, "stone")} in hand.`),
    ];
  },
  question: ({ nameOf, isTerminal }, seat) =>
    `${nameOf(seat)}, walk (A) or throw a stone (P)${isTerminal ? ", or an arrow key" : ""}?`,
  followUp(answer, { view }) {
    const throws = answer === "p" || answer === "throw";
    if (throws && view.stones === 0) throw new WrongAnswer("You have no stone to throw.");
    const walks = answer === "a" || answer === "walk";
    return walks || throws ? "Which direction (left, down-right…, or g d h b hg hd bg bd)?" : undefined;
  },
  shortcuts: Object.fromEntries(
    Object.entries(DIRECTION_KEYS).flatMap(([key, direction]) => [
      [key, direction],
      [`shift+${key}`, `throw ${direction}`],
    ]),
  ),
  keys: [["arrow keys", "Walk, or with Shift, throw. Home, Page Up, End and Page Down are the diagonals."]],
  optionsToAsk: (given) => [
    ...("map" in given ? [] : ["piles", "mines", "obstacles", "passages", "rows", "columns"]),
    ...("name" in given ? [] : ["name"]),
  ],
};

/** As many entries to a line as fit. */
function packed(entries: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1) ?? ""}   ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

function listPassages({ view }: Canvas<Exploration>): string[] {
  const squares: Partial<Record<string, SquareView>> = view.board ?? view.known;
  const passages = Object.entries(squares).flatMap(([name, square]) =>
    square?.kind === "passage" ? `${name} to ${square.to}` : [],
  );
  return passages.length > 0 ? [`Passages: ${listed(passages)}.`] : [];
}
