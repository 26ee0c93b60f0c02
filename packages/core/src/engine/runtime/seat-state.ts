import type { Stepper } from "../definition/game.ts";
import type { GameTypes, Offer, Outcome, Rules, Seat } from "../definition/types.ts";
import type { PlayedMove } from "./session.ts";

/** All that a table tells one seat of a position. The conformance kit checks each field for secrets. */
export interface SeatPosition<T extends GameTypes = GameTypes> extends Offer<T["move"]> {
  readonly phase: T["phase"];
  readonly view: T["view"];
  /** Null when the next move needs no decision, and at the end. */
  readonly toMove: Seat | null;
  readonly outcome: Outcome | null;
}

/** What a session and a stepper have in common. */
type Runner<T extends GameTypes> = Pick<Stepper<T>, "toMove" | "moves" | "amount" | "outcome" | "view">;

/** A seat is told its own moves, or the one that needs no decision. `seat` is null for a spectator. */
export function positionFor<T extends GameTypes>(
  seat: Seat | null,
  runner: Runner<T>,
  phase: T["phase"],
): SeatPosition<T> {
  const { toMove } = runner;
  return {
    phase,
    view: runner.view(seat),
    toMove,
    moves: toMove === null || toMove === seat ? runner.moves : [],
    amount: toMove === seat ? runner.amount : null,
    outcome: runner.outcome,
  };
}

/** Whether `seat` may be told a move's text: it made the move, nobody chose it, or the game says that it is open. */
export function mayKnowMove<T extends GameTypes>(
  seat: Seat | null,
  { move, seat: mover }: Pick<PlayedMove<T>, "move" | "seat">,
  rules: Rules<T>,
): boolean {
  return mover === null || mover === seat || (rules.isOpenMove?.(move) ?? false);
}
