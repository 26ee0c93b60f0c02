import type { Game, Stepper } from "../definition/game.ts";
import type { GameTypes, Offer, Outcome, Rules, Seat, State } from "../definition/types.ts";
import type { PlayedMove } from "./session.ts";
import { aheadTo } from "./together.ts";

/** All that a table tells one seat of a position. The conformance kit checks each field for secrets. */
export interface SeatPosition<T extends GameTypes = GameTypes> extends Offer<T["move"]> {
  readonly phase: T["phase"];
  readonly view: T["view"];
  /** Null when the next move needs no decision, and at the end. */
  readonly toMove: Seat | null;
  /** Every seat that has a decision to make now, with `toMove` first. */
  readonly waitingFor: readonly Seat[];
  readonly outcome: Outcome | null;
}

/** What a session and a stepper have in common. */
type Runner<T extends GameTypes> = Offer<T["move"]> &
  Pick<Stepper<T>, "toMove" | "waitingFor" | "outcome" | "view">;

export const NO_OFFER = { moves: [], amount: null, pick: null } as const;

/** A seat is told its own moves, or the one that needs no decision. `seat` is null for a spectator. */
export function positionFor<T extends GameTypes>(
  seat: Seat | null,
  game: Game<T>,
  runner: Runner<T>,
  state: State<T>,
): SeatPosition<T> {
  const { toMove, waitingFor, outcome } = runner;
  let offer: Offer<T["move"]> = NO_OFFER;
  if (toMove === null) offer = { ...NO_OFFER, moves: runner.moves };
  else if (toMove === seat) offer = runner;
  else if (seat !== null && waitingFor.includes(seat)) offer = aheadTo(seat, game, state);
  const { moves, amount, pick } = offer;
  return { phase: state.value, view: runner.view(seat), toMove, waitingFor, moves, amount, pick, outcome };
}

/** Whether `seat` may be told a move's text: it made the move, nobody chose it, or the game says that it is open. */
export function mayKnowMove<T extends GameTypes>(
  seat: Seat | null,
  { move, seat: mover }: Pick<PlayedMove<T>, "move" | "seat">,
  rules: Rules<T>,
): boolean {
  return mover === null || mover === seat || (rules.isOpenMove?.(move) ?? false);
}
