import type { Game, Stepper } from "../definition/game.ts";
import { completePick } from "../definition/picking.ts";
import { inputFor } from "../definition/setup.ts";
import type { GameTypes } from "../definition/types.ts";
import type { GameRecord } from "../records/record.ts";
import { mayKnowMove } from "./seat-state.ts";
import { Session } from "./session.ts";

/** Whether any seat in this game knew something that a spectator didn't: a view, a happening or its own choice. */
export function hadPrivatePlay<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): boolean {
  const { privateHands = true } = game.rules;
  if (!privateHands && record.moves.every((move) => game.rules.isOpenMove?.(move))) return false;
  const session = new Session(game, record);
  const stepper = game.start(inputFor(record)).clone();
  const seats = [...record.seats.keys()];
  const seenBy = (seat: number | null): string =>
    JSON.stringify([session.view(seat), session.happeningsFor(seat)]);
  const differs = (): boolean => privateHands && seats.some((seat) => seenBy(seat) !== seenBy(null));

  for (const move of record.moves) {
    if (differs()) return true;
    if (!mayKnowMove(null, session.play(move), game.rules) && looksLikeAnother(move, stepper)) return true;
    stepper.play(move);
  }
  return differs();
}

/** Whether another move would have left a spectator with the same view. */
function looksLikeAnother<T extends GameTypes>(played: T["move"], before: Stepper<T>): boolean {
  const viewAfter = (move: string): string => {
    const after = before.clone();
    after.play(move);
    return JSON.stringify(after.view());
  };
  const view = viewAfter(played);
  const { moves, pick } = before;
  const lastPick = pick ? [completePick(pick, [], (left) => left - 1)] : [];
  return [...moves, ...lastPick].some((move) => move !== played && viewAfter(move) === view);
}
