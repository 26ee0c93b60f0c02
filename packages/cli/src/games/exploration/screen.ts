import type { Exploration, SquareView } from "@parlour/core";
import { localised } from "../../terminal/language.ts";
import type { LineKeys } from "../../terminal/input/input.ts";
import { WrongAnswer } from "../../terminal/input/questions.ts";
import { blockWidth, sideBySide } from "../../terminal/layout.ts";
import { packed, padEnd } from "../../terminal/text.ts";
import { drawBoard } from "./board.ts";
import { explorationPhrases } from "../../terminal/screens/phrases.ts";
import type { Canvas, Screen } from "../../terminal/screens/screen.ts";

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

export const explorationScreen: Screen<Exploration> = {
  draw(canvas) {
    const board = drawBoard(canvas);
    const legend = legendEntries().map((entry) => canvas.colours.dim(entry));
    const hasRoomBeside = blockWidth(board) + LEGEND_GAP + blockWidth(legend) <= canvas.width;
    const picture = hasRoomBeside
      ? sideBySide([board, legend], LEGEND_GAP)
      : [...board, ...packed(legend, canvas.width, "   ")];
    return [
      ...picture,
      ...listPassages(canvas),
      canvas.colours.bold(localised(explorationPhrases).inHand(canvas.view.stones)),
    ];
  },
  question({ nameOf, isTerminal, view }, seat) {
    const [say, name] = [localised(explorationPhrases), nameOf(seat)];
    if (!isTerminal) return { text: say.pipedQuestion(name), keys: keys() };
    return { text: view.stones > 0 ? say.walkOrThrow(name, say.throwKey) : say.whichWay(name), keys: keys() };
  },
  followUp(answer, { view }) {
    const throws = ["t", "p", "throw"].includes(answer);
    if (throws && view.stones === 0) throw new WrongAnswer(localised(explorationPhrases).noStone);
    if (!throws && answer !== "a" && answer !== "walk") return undefined;
    return {
      text: localised(explorationPhrases).whichDirection,
      keys: keys(),
      moveFor: (direction) => `${answer} ${direction}`,
    };
  },
  keyGuide: () => [[localised(explorationPhrases).arrows, localised(explorationPhrases).arrowsGuide]],
  optionsToAsk: (given) => [
    ...("map" in given ? [] : ["piles", "mines", "obstacles", "passages", "rows", "columns"]),
    ...("name" in given ? [] : ["name"]),
  ],
};

function keys(): LineKeys {
  const say = localised(explorationPhrases);
  const named = (word: string): string =>
    word === "walk" || word === "throw" ? say[word] : say.direction(word);
  const shortcuts = { ...ARROWS, a: "walk", p: "throw", [say.throwKey]: "throw" };
  return {
    shortcuts,
    echo: (answer) =>
      Object.values(shortcuts).includes(answer) ? answer.split(" ").map(named).join(" ") : undefined,
  };
}

function legendEntries(): string[] {
  const say = localised(explorationPhrases);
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

function listPassages({ view }: Canvas<Exploration>): string[] {
  const squares: Partial<Record<string, SquareView>> = view.board ?? view.known;
  const passages = Object.entries(squares).flatMap(([name, square]) =>
    square?.kind === "passage" ? [[name, square.to] as const] : [],
  );
  return passages.length > 0 ? [localised(explorationPhrases).passages(passages)] : [];
}
