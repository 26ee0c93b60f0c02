import type { Holdem } from "@parlour/core";
import { afterForfeit } from "@parlour/core/holdem";
import { type Canvas, type Screen } from "../../authoring.ts";
import { askForBet, askForSize } from "./betting.ts";
import { phrases } from "./phrases.ts";
import { drawSeats } from "./seats.ts";
import { drawTable } from "./table.ts";

export const screen: Screen<Holdem> = {
  draw(canvas) {
    if (!canvas.isTerminal) return canvas.words.picture?.(canvas.view, canvas.nameOf) ?? [];
    return shouldDraw(canvas) ? ["", ...drawTable(canvas), ""] : [];
  },
  /** A forfeit moves chips after the last table was drawn. */
  drawEnding(canvas) {
    const view = afterForfeit(canvas.view, canvas.outcome);
    if (view === canvas.view) return [];
    return canvas.isTerminal
      ? drawSeats({ ...canvas, view })
      : (canvas.words.picture?.(view, canvas.nameOf) ?? []);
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
