import { counted, type NameOf, type Outcome, type Words } from "../../authoring.ts";
import type { Percentages } from "./board/categories.ts";
import { happenings, opening } from "./happenings.ts";
import { notation } from "./notation.ts";
import type { Landing } from "./pieces/stone.ts";
import type { Exploration, ExplorationHappening, Sighting } from "./types.ts";
import type { ExplorationView } from "./view.ts";

export const words = {
  title: "Exploration",
  summary: "Cross a hidden board of mines, throwing stones to see what lies ahead.",
  howToPlay: rulesOf({}),
  rulesInForce: rulesOf,
  question: ({ stones }) => (stones > 0 ? "Will you walk, or throw a stone?" : "Which way will you walk?"),
  notation,
  refusal: () => "There is no stone left to throw.",
  opening,
  happenings,
  tell,
  verdict,
} satisfies Words<Exploration>;

/** A kind of square that the options leave off the board goes unmentioned. */
function rulesOf({ mines, obstacles, piles, passages }: object & Partial<Percentages>): string[] {
  const squares = [
    mines !== 0 && "An active mine ends the game, and a stone disarms it.",
    obstacles !== 0 && "An obstacle blocks the way until its resistance is 0, and each stone takes 1 off.",
    piles !== 0 && "A pile gives you its stones, and keeps any that reach it.",
    passages !== 0 && "A passage takes you, or a stone, somewhere else on the board.",
  ];
  return [
    "Cross the hidden board from the start, at the top left, to the exit, at the bottom right. On each turn, " +
      "walk one square or throw a stone, in any of eight directions.",
    "A stone flies straight on, and scouts every square that it crosses, until it hits something or leaves the board.",
    squares.filter(Boolean).join(" "),
    "With no stones left, and no way on but to squares that change nothing, you are trapped and the game is lost.",
  ].filter(Boolean);
}

function tell(happening: ExplorationHappening, nameOf: NameOf): string {
  const name = nameOf(0);
  switch (happening.type) {
    case "set-out": {
      const { rows, columns, stones } = happening;
      return `${name} sets out across ${rows} rows and ${columns} columns, with ${counted(stones, "stone")}.`;
    }
    case "blocked":
      return `${name} can't walk ${happening.direction}: ${blocker(happening)} is in the way.`;
    case "stepped":
      return `${name} walks ${happening.direction} ${arrival(happening)}.`;
    case "thrown":
      return `${name} throws a stone ${happening.direction}.`;
    case "stone-passed":
      return `It enters a passage at ${happening.from}, and comes out at ${happening.to}.`;
    case "stone-landed":
      return `It ${landed(happening.landing, happening)}.`;
  }
}

function blocker({ place, square }: Sighting): string {
  return square.kind === "obstacle"
    ? `an obstacle of resistance ${square.resistance} at ${place}`
    : "the border";
}

function arrival({ place, square }: Sighting): string {
  switch (square.kind) {
    case "start":
    case "exit":
      return `to the ${place}`;
    case "pile":
      return `to ${place}${square.stones > 0 ? `, and picks up ${counted(square.stones, "stone")}` : ""}`;
    case "mine":
      return `onto ${square.active ? "a" : "the disarmed"} mine at ${place}`;
    case "passage":
      return `into a passage at ${place}, and comes out at ${square.to}`;
    default:
      return `to ${place}`;
  }
}

function landed(landing: Landing, { place, square }: Sighting): string {
  switch (square.kind) {
    case "mine":
      return `disarms a mine at ${place}`;
    case "pile":
      return `joins a pile at ${place}, which now has ${counted(square.stones, "stone")}`;
    case "obstacle":
      return square.resistance > 0
        ? `hits an obstacle at ${place}, whose resistance falls to ${square.resistance}`
        : `breaks an obstacle at ${place}`;
    default:
      return landing === "looped"
        ? `comes back to the passage at ${place}, and is lost`
        : "leaves the board, and is lost";
  }
}

function verdict({ reason }: Outcome, { position, stones }: ExplorationView, nameOf: NameOf): string {
  if (reason === "exit")
    return `${nameOf(0)} wins, reaching the exit with ${counted(stones, "stone")} to spare.`;
  if (reason === "mine") return `Boom! ${nameOf(0)} has set off the mine at ${position}, and loses.`;
  if (reason === "trapped") return `${nameOf(0)} is trapped, with no stones and no way on, and loses.`;
  return `${nameOf(0)} resigns.`;
}
