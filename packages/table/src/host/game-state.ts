import { HUMAN, type GameTypes, type Seat, type Session } from "@parlour/core";
import type { GameState } from "../protocol/state.ts";

/** The one way out of a session: whatever a seat is shown has passed through here. */
export function gameStateFor<T extends GameTypes>(session: Session<T>, seat: Seat | null): GameState<T> {
  const { setup, toMove, lastMove } = session;
  const seen = session.happeningsFor(seat);
  return {
    seat,
    seats: setup.names.map((name, index) => ({ name, isBot: setup.seats[index] !== HUMAN })),
    options: openOptionsOf(session),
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

function openOptionsOf<T extends GameTypes>({ game, setup }: Session<T>): T["options"] {
  const secret = game.rules.options.all.flatMap(({ name, isSecret }) => (isSecret ? name : []));
  return Object.fromEntries(Object.entries(setup.options).filter(([name]) => !secret.includes(name)));
}
