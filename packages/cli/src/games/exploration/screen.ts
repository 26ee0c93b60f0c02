import { ParlourError, type Exploration, type Language, type SquareView } from "@parlour/core";
import {
  blockWidth,
  packed,
  padEnd,
  sideBySide,
  type Canvas,
  type LineKeys,
  type Screen,
} from "../../authoring.ts";
import { drawBoard } from "./board.ts";
import { phrases } from "./phrases.ts";

const LEGEND_GAP = 3;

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

const ARROWS = Object.fromEntries(
  Object.entries(DIRECTION_KEYS).flatMap(([key, direction]) => [
    [key, direction],
    [`shift+${key}`, `throw ${direction}`],
  ]),
);

export const screen: Screen<Exploration> = {
  draw(canvas) {
    const { language } = canvas;
    const board = drawBoard(canvas);
    const legend = legendEntries(language).map((entry) => canvas.colours.dim(entry));
    const hasRoomBeside = blockWidth(board) + LEGEND_GAP + blockWidth(legend) <= canvas.width;
    const picture = hasRoomBeside
      ? sideBySide([board, legend], LEGEND_GAP)
      : [...board, ...packed(legend, canvas.width, "   ")];
    return [
      ...picture,
      ...listPassages(canvas),
      canvas.colours.bold(phrases.in(language).inHand(canvas.view.stones)),
    ];
  },
  question({ nameOf, isTerminal, view, language }, seat) {
    const [say, name] = [phrases.in(language), nameOf(seat)];
    if (!isTerminal) return { text: say.pipedQuestion(name), keys: keys(language) };
    return {
      text: view.stones > 0 ? say.walkOrThrow(name, say.throwKey) : say.whichWay(name),
      keys: keys(language),
    };
  },
  followUp(answer, { view, language }) {
    const throws = ["t", "p", "throw"].includes(answer);
    if (throws && view.stones === 0) throw new ParlourError("illegal-move", phrases.in(language).noStone);
    if (!throws && answer !== "a" && answer !== "walk") return undefined;
    return {
      text: phrases.in(language).whichDirection,
      keys: keys(language),
      moveFor: (direction) => `${answer} ${direction}`,
    };
  },
  keyGuide: ({ language }) => [[phrases.in(language).arrows, phrases.in(language).arrowsGuide]],
  optionsToAsk: (given, { hasNames }) => [
    ...("map" in given ? [] : ["piles", "mines", "obstacles", "passages", "rows", "columns"]),
    ...("name" in given || hasNames ? [] : ["name"]),
  ],
};

function keys(language: Language): LineKeys {
  const say = phrases.in(language);
  const named = (word: string): string =>
    word === "walk" || word === "throw" ? say[word] : say.direction(word);
  const shortcuts = { ...ARROWS, a: "walk", p: "throw", [say.throwKey]: "throw" };
  return {
    shortcuts,
    echo: (answer) =>
      Object.values(shortcuts).includes(answer) ? answer.split(" ").map(named).join(" ") : undefined,
  };
}

function legendEntries(language: Language): string[] {
  const say = phrases.in(language);
  const entries = [
    ["@", say.you],
    [say.startMark, say.start],
    [say.exitMark, say.exit],
    ["•", say.trail],
    [".", say.scouted],
    ["░░", say.hidden],
    ["o2", say.stones],
    ["o", say.emptied],
    ["*", say.mine],
    ["#3", say.obstacle],
    [">", say.passage],
  ] as const;
  return entries.map(([symbol, meaning]) => `${padEnd(symbol, 2)} ${meaning}`);
}

function listPassages({ view, language }: Canvas<Exploration>): string[] {
  const squares: Partial<Record<string, SquareView>> = view.board ?? view.known;
  const passages = Object.entries(squares).flatMap(([name, square]) =>
    square?.kind === "passage" ? [[name, square.to] as const] : [],
  );
  return passages.length > 0 ? [phrases.in(language).passages(passages)] : [];
}
