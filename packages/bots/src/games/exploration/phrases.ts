import { counted, phrasebook, type Exploration } from "@parlour/core";
import { hints } from "./french.ts";
import type { Purpose } from "./purpose.ts";

function does(purpose: Purpose): string {
  switch (purpose.aim) {
    case "exit":
      return "gets out";
    case "stones":
      return `picks up ${counted(purpose.count, "stone")}`;
    case "scout":
      return `scouts up to ${counted(purpose.count, "hidden square")}`;
    case "chip":
      return `chips at the obstacle on ${purpose.square}`;
    case "gamble":
      return `tries ${purpose.square}, the best gamble left, with the chance of a mine at ${Math.round(100 * purpose.risk)}%`;
  }
}

export const explorationHints = phrasebook(
  "explorationHints",
  {
    noWay: "No way on is left.",
    wayOut: "The way to the exit is safe.",
    here: (purpose: Purpose) => `It ${does(purpose)}.`,
    /** `move` is null where arriving is all there is to it. */
    towards: (place: string, move: Exploration["move"] | null, purpose: Purpose) =>
      `It is a safe step towards ${place}, where ${move ? `"${move}"` : "one"} ${does(purpose)}.`,
  },
  { fr: hints },
);
