import type { Holdem } from "@parlour/core";
import { type Canvas, type Screen } from "../../authoring.ts";
import { askForBet, askForSize } from "./betting.ts";
import { phrases } from "./phrases.ts";
import { drawTable } from "./table.ts";

export const screen: Screen<Holdem> = {
  draw(canvas) {
    if (!canvas.isTerminal) return canvas.words.picture?.(canvas.view, canvas.nameOf) ?? [];
    return shouldDraw(canvas) ? ["", ...drawTable(canvas), ""] : [];
  },
  question: (canvas, seat) =>
    canvas.isTerminal && canvas.view.toMove !== null ? askForBet(canvas, seat) : undefined,
  followUp: (answer, canvas) => (canvas.isTerminal ? askForSize(answer, canvas) : undefined),
  keyGuide({ language }) {
    const say = phrases.in(language);
    return [
      [[...new Set([say.foldKey, say.checkKey, say.callKey])].join(", "), say.keysGuide],
      [say.raiseKey, say.raiseGuide(say.leastKey, say.halfPotKey, say.wholePotKey, say.allInKey)],
      ["↑ ↓", say.arrowsGuide],
    ];
  },
  hasQuickMoves: true,
};

/** A player looks when it is their turn, a spectator as each street begins, and both when the hand is over. */
function shouldDraw({ view, replacesLast }: Canvas<Holdem>): boolean {
  const { viewer, toMove, street, history } = view;
  if (street === null) return false;
  if (toMove === null || replacesLast) return true;
  return viewer === null ? history.at(-1)?.street !== street : toMove === viewer;
}
