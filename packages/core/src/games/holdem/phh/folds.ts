import { at, type Seat } from "../../../authoring.ts";
import type { Action, Cardroom } from "../cardroom/cardroom.ts";

/**
 * A hand's decisions, for a format in which everyone acts in turn. The fold of someone who left before their turn is moved to
 * where the play passed them by. If it never did on that street, the fold stays where it was, and is still `isOutOfTurn`.
 */
export function withFoldsInTurn({ history, places }: Cardroom): Action[] {
  const stepsFrom = (from: Seat, to: Seat): number => (to - from + places.length) % places.length;
  const actions = [...history];
  for (const fold of history.filter(({ isOutOfTurn }) => isOutOfTurn)) {
    const from = actions.indexOf(fold);
    const later = actions.slice(from + 1).filter(({ street }) => street === fold.street);
    // With another such fold still to come, it can't be told whose turn it would have been.
    if (later.some(({ isOutOfTurn }) => isOutOfTurn)) continue;
    const passed = later.findIndex(({ seat }, index) => {
      const next = later[index + 1];
      if (next) return stepsFrom(seat, fold.seat) < stepsFrom(seat, next.seat);
      return later.some(({ kind, bet }) => kind !== "fold" && bet > fold.bet);
    });
    if (passed < 0) continue;
    const { seat, street, kind, paid, bet, isAllIn } = at(actions.splice(from, 1), 0);
    actions.splice(from + passed + 1, 0, { seat, street, kind, paid, bet, isAllIn });
  }
  return actions;
}
