import { counted, phrasebook, type SquareView } from "@parlour/core";
import { french } from "./french.ts";

const english = {
  aim: "Find the exit",
  /** `place` is a square's name, or "start". */
  whereabouts: (name: string, place: string) => `${name}, at ${place.replace("start", "the start")}`,
  escaped: "Out at last!",
  blownUp: "Boom!",
  trapped: "Trapped",
  resigned: "Given up",
  /** Spoken after their number. */
  inHand: (stones: number): string => (stones === 1 ? "stone in hand" : "stones in hand"),
  resign: "Resign",
  confirmResigning: "Give up, and see the board?",
  giveUp: "Give up",
  keepGoing: "No, keep going",
  outOfReach: "Choose a square next to you, or one in a straight line from you.",
  pointing: "Choose the next square to walk, or a farther one to throw.",
  keys: "The keys around S walk; with Shift they throw.",
  walk: "Walk",
  throw: "Throw",

  legend: "Key, with what the board began with",
  mine: "Mines",
  obstacle: "Obstacles",
  pile: "Piles",
  passage: "Passages",
  disarmed: "Disarmed",
  rubble: "Broken",
  emptied: "Emptied",
  scouted: "Scouted",

  // A cell is spoken as a list of these.
  board: "Board",
  /** `name` is a square's, "start", "exit" or "border". */
  place: (name: string, row: number) => (name === "border" ? `border of row ${row}` : name),
  light: (light: "hidden" | "scouted" | "walked" | "revealed"): string => light,
  here: "you are here",
  square(square: SquareView): string {
    switch (square.kind) {
      case "empty":
        return "empty";
      case "mine":
        return square.active ? "mine" : "disarmed mine";
      case "obstacle":
        return square.resistance > 0 ? `obstacle of resistance ${square.resistance}` : "broken obstacle";
      case "pile":
        return square.stones > 0 ? `pile of ${counted(square.stones, "stone")}` : "emptied pile";
      case "passage":
        return `passage to ${square.to}`;
    }
  },
};

export const explorationPhrases = phrasebook("explorationBoard", english, { fr: french });
