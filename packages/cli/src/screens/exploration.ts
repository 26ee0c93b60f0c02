import type { Exploration, SquareView } from "@parlour/core";
import { counted, listed } from "@parlour/core/internal/basics";
import { WrongAnswer } from "../terminal/questions.ts";
import { sideBySide } from "../terminal/layout.ts";
import { packed, widthOf } from "../terminal/text.ts";
import { drawBoard } from "./exploration-board.ts";
import type { Canvas, Screen } from "./screen.ts";

const LEGEND = [
  "@  you (@* on a mine)",
  "S  start",
  "E  exit",
  "•  your trail",
  ".  scouted, and empty",
  "░░ hidden",
  "o2 stones (o+ over 9)",
  "o  emptied pile",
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

const KEYS = {
  shortcuts: {
    a: "walk",
    t: "throw",
    p: "throw",
    ...Object.fromEntries(
      Object.entries(DIRECTION_KEYS).flatMap(([key, direction]) => [
        [key, direction],
        [`shift+${key}`, `throw ${direction}`],
      ]),
    ),
  },
};

export const explorationScreen: Screen<Exploration> = {
  draw(canvas) {
    const board = drawBoard(canvas);
    const legend = LEGEND.map((entry) => canvas.colours.dim(entry));
    const hasRoomBeside = Math.max(...board.map(widthOf)) + LEGEND_WIDTH <= canvas.width;
    const picture = hasRoomBeside
      ? sideBySide([board, legend], 3)
      : [...board, ...packed(legend, canvas.width, "   ")];
    return [
      ...picture,
      ...listPassages(canvas),
      canvas.colours.bold(`${counted(canvas.view.stones, "stone")} in hand.`),
    ];
  },
  question: ({ nameOf, isTerminal, view }, seat) => ({
    text: `${nameOf(seat)}, ${isTerminal ? offerFor(view.stones) : "walk (A) or throw a stone (P)"}?`,
    keys: KEYS,
  }),
  followUp(answer, { view }) {
    const throws = ["t", "p", "throw"].includes(answer);
    if (throws && view.stones === 0) throw new WrongAnswer("You have no stone to throw.");
    if (!throws && answer !== "a" && answer !== "walk") return undefined;
    return {
      text: "Which direction (left, down-right…, or g d h b hg hd bg bd)?",
      keys: KEYS,
      moveFor: (direction) => `${answer} ${direction}`,
    };
  },
  keyGuide: [
    ["arrow keys", "Walk, or with Shift, throw. Home, Page Up, End and Page Down are the diagonals."],
  ],
  optionsToAsk: (given) => [
    ...("map" in given ? [] : ["piles", "mines", "obstacles", "passages", "rows", "columns"]),
    ...("name" in given ? [] : ["name"]),
  ],
};

function offerFor(stones: number): string {
  return stones > 0
    ? "walk (an arrow key, or a) or throw a stone (t)"
    : "which way (an arrow key, or a direction)";
}

function listPassages({ view }: Canvas<Exploration>): string[] {
  const squares: Partial<Record<string, SquareView>> = view.board ?? view.known;
  const passages = Object.entries(squares).flatMap(([name, square]) =>
    square?.kind === "passage" ? `${name} to ${square.to}` : [],
  );
  return passages.length > 0 ? [`Passages: ${listed(passages)}.`] : [];
}
