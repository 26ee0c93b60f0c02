import { counted, listed } from "@parlour/core";

export const english = {
  /** The start and the exit have a letter each on the board. */
  startMark: "S",
  exitMark: "E",
  you: "you (@* on a mine)",
  start: "start",
  exit: "exit",
  trail: "your trail",
  scouted: "scouted, and empty",
  hidden: "hidden",
  stones: "stones (o+ over 9)",
  emptied: "emptied pile",
  mine: "mine (x disarmed)",
  obstacle: "obstacle (_ cleared)",
  passage: "passage",
  passages: (passages: readonly (readonly [from: string, to: string])[]) =>
    `Passages: ${listed(passages.map(([from, to]) => `${from} to ${to}`))}.`,
  inHand: (stones: number) => `${counted(stones, "stone")} in hand.`,
  walk: "walk",
  throw: "throw",
  direction: (direction: string) => direction,
  throwKey: "t",
  walkOrThrow: (name: string, throwKey: string) =>
    `${name}, walk (an arrow key, or a) or throw a stone (${throwKey})?`,
  whichWay: (name: string) => `${name}, which way (an arrow key, or a direction)?`,
  pipedQuestion: (name: string) => `${name}, walk (A) or throw a stone (P)?`,
  whichDirection: "Which direction (left, down-right…, or g d h b hg hd bg bd)?",
  noStone: "You have no stone to throw.",
  arrows: "arrow keys",
  arrowsGuide: "Walk, or with Shift, throw. Home, Page Up, End and Page Down are the diagonals.",
};
