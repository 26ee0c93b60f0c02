import { Random, type GameTypes, type Said, type Seat, type Session } from "@parlour/core";
import { aheadTo, canonicalPick } from "@parlour/core/internal";
import { reasonFor } from "./reasons.ts";
import { chooserOf } from "./seated-bot.ts";
import type { Breathe, Strategy, Turn } from "./strategy.ts";
import { turnFor } from "./turn.ts";

export interface Hint<T extends GameTypes = GameTypes> {
  readonly move: T["move"];
  /** A sentence, such as "It blocks the diagonal." */
  readonly reason: Said;
}

/**
 * What `adviser` would play for a seat that has a decision to make, and why. It sees only that seat's view, and leaves the
 * game as it was. Null where there is nothing to decide.
 */
export async function hintFor<T extends GameTypes>(
  session: Session<T>,
  adviser: Strategy<T>,
  breathe?: Breathe,
  seat: Seat | null = session.toMove,
): Promise<Hint<T> | null> {
  const { game, setup, toMove, moveCount } = session;
  if (seat === null) return null;
  const { moves, amount, pick } = seat === toMove ? session : aheadTo(seat, game, session.snapshot);
  const situation = { moves, amount, pick, view: () => session.view(seat) };
  const random = Random.seeded(setup.seed, "hint").fork(moveCount);
  const turn = turnFor(game, situation, seat, random, breathe, game.rules.teams?.(setup.options));
  return adviceFrom(adviser, turn);
}

/** What `adviser` would play at this turn, and why. A bot that remembers starts afresh. */
export async function adviceFrom<T extends GameTypes>(adviser: Strategy<T>, turn: Turn<T>): Promise<Hint<T>> {
  const chooser = chooserOf(adviser);
  const move = await chooser.choose(turn);
  return {
    move: canonicalPick(move, turn.pick) ?? move,
    reason: reasonFor(adviser.name, chooser, move, turn),
  };
}
