import { didYouMean, ParlourError, quoted, type Notation } from "../../authoring.ts";
import { Direction, type DirectionName } from "./pieces/direction.ts";

type Verb = "walk" | "throw";

export type ExplorationMove = `${Verb} ${DirectionName}` | "resign";
export type ExplorationEvent = { type: Verb; direction: DirectionName } | { type: "resign" };

/** `a` and `p` are French: avancer, and pierre. `w` is taken by west. */
const VERBS = new Map<string, Verb>([
  ["walk", "walk"],
  ["a", "walk"],
  ["throw", "throw"],
  ["t", "throw"],
  ["p", "throw"],
]);
const NAMES = Direction.ALL.map(({ name }) => name);
const ADVICE = " A direction is left, right, up, down, or a diagonal such as down-right.";

export const WALKS: readonly ExplorationMove[] = Object.freeze(NAMES.map((name) => `walk ${name}` as const));
export const WALKS_AND_THROWS: readonly ExplorationMove[] = Object.freeze([
  ...WALKS,
  ...NAMES.map((name) => `throw ${name}` as const),
]);

export const notation = {
  guide: [
    ["walk <direction>", "Takes one step. Also: a <direction>, or the direction alone."],
    ["throw <direction>", "Throws a stone. Also: t <direction>, or p <direction>."],
    ["resign", "Gives up, and shows the board."],
    [
      "<direction>",
      "left, right, up, down, up-left, up-right, down-left or down-right. In the same order: " +
        "w e n s nw ne sw se, or in French g d h b hg hd bg bd.",
    ],
  ],
  parse(text: string): ExplorationEvent {
    if (text === "resign") return { type: "resign" };
    const [first = "", ...rest] = text.split(" ", 4);
    const verb = VERBS.get(first);
    const wanted = verb ? rest.join(" ") : text;
    const direction = Direction.named(wanted);
    if (direction) return { type: verb ?? "walk", direction: direction.name };
    throw new ParlourError("unknown-move", verb ? notADirection(verb, wanted) : notAMove(text));
  },
  format: (event: ExplorationEvent): ExplorationMove =>
    event.type === "resign" ? "resign" : `${event.type} ${event.direction}`,
} satisfies Notation<{ event: ExplorationEvent; move: ExplorationMove }>;

function notADirection(verb: Verb, text: string): string {
  if (text === "") return `A ${verb} needs a direction.${ADVICE}`;
  return `${quoted(text)} is not a direction.${didYouMean(text, NAMES) || ADVICE}`;
}

function notAMove(text: string): string {
  const advice = didYouMean(text, [...NAMES, ...WALKS_AND_THROWS, "resign"]);
  return `${quoted(text)} is not a move.${advice || ' Say walk or throw and a direction, as in "throw right".'}`;
}
