import { quoted } from "../basics/english.ts";
import { messageOf } from "../basics/errors.ts";
import type { GameTypes } from "../engine/definition/types.ts";
import { movesIn } from "../engine/layout/full-layout.ts";
import { readLayout } from "../engine/layout/read-layout.ts";
import { ENGLISH } from "../language/language.ts";
import type { Trial } from "./trial.ts";

/** Reads the viewers' layouts, and every move that it carries. A layout is made from a view, so it can hold no secret. */
export function faultInLayouts<T extends GameTypes>(trial: Trial<T>): string | undefined {
  const { exam, session, viewers } = trial;
  const { game } = exam;
  if (!game.words.layout) return undefined;
  const nameOf = (seat: number): string => `Seat ${seat}`;
  // Reading one is slow, so between the first position and the last, the viewers take turns.
  const isAtAnEnd = session.moveCount === 0 || session.outcome !== null;
  for (const seat of isAtAnEnd ? viewers : [exam.random.pick(viewers)]) {
    const layout = game.words.layout(session.view(seat), { seat, language: ENGLISH, nameOf });
    for (const move of movesIn(readLayout(layout, session.setup.seats.length))) {
      if (exam.vocabulary.has(move)) continue;
      try {
        const spelling = game.readMove(move);
        if (spelling !== move) return `it carries ${quoted(move)}, which the rules spell ${quoted(spelling)}`;
      } catch (error) {
        // In a game that picks, it may be an item of a pick, which is no move by itself.
        if (!("pick" in game.rules))
          return `it carries ${quoted(move)}, which is no move: ${messageOf(error)}`;
      }
    }
  }
  return undefined;
}
