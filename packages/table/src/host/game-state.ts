import { HUMAN, type GameTypes, type Seat, type Session } from "@parlour/core";
import { withoutSecrets } from "@parlour/core/internal/engine";
import type { GameState } from "../protocol/state.ts";

/** The one way out of a session: whatever a seat is shown has passed through here. */
export function gameStateFor<T extends GameTypes>(session: Session<T>, seat: Seat | null): GameState<T> {
  const { setup, toMove, lastMove } = session;
  const seen = session.happeningsFor(seat);
  return {
    seat,
    seats: setup.names.map((name, index) => ({ name, isBot: setup.seats[index] !== HUMAN })),
    options: withoutSecrets(session.game.rules.options, setup.options),
    phase: session.snapshot.value,
    view: session.view(seat),
    moveCount: session.moveCount,
    toMove,
    moves: toMove === null || toMove === seat ? session.moves : [],
    amount: toMove === seat ? session.amount : null,
    outcome: session.outcome,
    forfeit: session.outcome?.reason === "forfeit" ? (session.record.forfeit ?? null) : null,
    opening: seen.opening,
    lastMove: lastMove && {
      move: lastMove.move,
      seat: lastMove.seat,
      path: lastMove.path,
      happenings: seen.lastMove,
    },
    news: lastMove ? seen.lastMove : seen.opening,
  };
}
