import type { GameTypes, Seat, Session } from "@parlour/core";
import { positionFor, seatHolders, withoutSecrets } from "@parlour/core/internal";
import type { GameState } from "../protocol/state.ts";

/** The one way out of a session: whatever a seat is shown has passed through here. */
export function gameStateFor<T extends GameTypes>(session: Session<T>, seat: Seat | null): GameState<T> {
  const { setup, lastMove } = session;
  const seen = session.happeningsFor(seat);
  return {
    seat,
    seats: seatHolders(session.game, setup),
    options: withoutSecrets(session.game.rules.options, setup.options),
    moveCount: session.moveCount,
    forfeit: session.outcome?.reason === "forfeit" ? (session.record.forfeit ?? null) : null,
    opening: seen.opening,
    lastMove: lastMove && {
      move: lastMove.move,
      seat: lastMove.seat,
      path: lastMove.path,
      happenings: seen.lastMove,
    },
    news: lastMove ? seen.lastMove : seen.opening,
    ...positionFor<T>(seat, session.game, session, session.snapshot),
  };
}
