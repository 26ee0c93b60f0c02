import { phrasebook } from "../../authoring.ts";
import { heartsLayout } from "./french-layout.ts";
import type { PassDirection } from "./passing.ts";

/** The labels on the table. */
export const layoutPhrases = phrasebook(
  "heartsLayout",
  {
    hand: (number: number) => `Hand ${number}`,
    pass: (direction: PassDirection) =>
      `Pass three cards ${direction === "across" ? direction : `to the ${direction}`}`,
    trick: (number: number) => `Trick ${number} of 13`,
    handOver: "The hand is over",
    gameOver: "The game is over",
    broken: (hand: string) => `${hand} · hearts are broken`,
    upTo: (points: number) => `The game ends at ${points}`,
    points: "Points",
    taken: "This hand",
    passedTo: (name: string) => `Passed to ${name}`,
    moon: "Moon",
  },
  { fr: heartsLayout },
);
