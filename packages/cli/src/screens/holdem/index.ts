import { holdem, type Holdem, type HoldemView } from "@parlour/core";
import type { Screen } from "../screen.ts";
import { askForBet, askForSize } from "./betting.ts";
import { drawTable } from "./table.ts";

export const holdemScreen: Screen<Holdem> = {
  draw(canvas) {
    if (!canvas.isTerminal) return holdem.words.picture?.(canvas.view) ?? [];
    return isWorthALook(canvas.view) ? ["", ...drawTable(canvas), ""] : [];
  },
  question: (canvas, seat) => (canvas.isTerminal ? askForBet(canvas, seat) : undefined),
  followUp: (answer, canvas) => (canvas.isTerminal ? askForSize(answer, canvas) : undefined),
  keyGuide: [
    ["f, c", "Fold, and check or call, at one press. With nothing to call, a fold must be typed."],
    ["r", "Asks for a raise's size: m for the minimum, h half the pot, p the pot, a all in, or a number."],
    ["↑ ↓", "Change that size by a big blind. Enter makes the raise, and Escape goes back."],
  ],
  isBrisk: true,
};

/** A player looks when it is their turn, a spectator as each street begins, and both when the hand is over. */
function isWorthALook({ viewer, toMove, street, history }: HoldemView): boolean {
  if (street === null) return false;
  if (toMove === null) return true;
  return viewer === null ? history.at(-1)?.street !== street : toMove === viewer;
}
