import {
  moveWording,
  Random,
  wordsIn,
  type Game,
  type GameRecord,
  type GameTypes,
  type Language,
  type Seat,
} from "@parlour/core";
import { inputFor } from "@parlour/core/internal";
import { opinionOf, type Critic, type Objection } from "../contract/critic.ts";
import type { Breathe } from "../contract/strategy.ts";
import { botMoveIn, turnFor } from "../contract/turn.ts";
import { botsFor, entryFor } from "../games/index.ts";
import { adviserIn, type Roster } from "../strategies/roster.ts";
import { reviewPhrases } from "./phrases.ts";

/** A decision where the game's strongest bot would have done better. */
export interface Mistake extends Objection {
  /** Counts from 1. */
  readonly move: number;
  readonly seat: Seat;
  readonly played: string;
}

/**
 * A built-in game's own critic, or else the opinion of the strongest bot in `roster`. Null where that bot plays at random,
 * and so has nothing to teach. A game that brings a critic needs no call to this: give that critic to `mistakesIn`.
 */
export function criticFor<T extends GameTypes>(
  game: Game<T>,
  roster: Roster<T> = botsFor(game),
): Critic<T> | null {
  const critic = entryFor(game)?.critic;
  if (critic) return critic;
  const adviser = adviserIn(roster);
  return adviser && opinionOf(adviser);
}

/** The mistakes of one seat, or of all, in a record that is known to be sound. The same record always gets the same review. */
export async function* mistakesIn<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  critic: Critic<T>,
  { seat: only = null, breathe }: { readonly seat?: Seat | null; readonly breathe?: Breathe } = {},
): AsyncGenerator<Mistake, void> {
  const stepper = game.start(inputFor(record));
  const generators = Random.seeded(record.seed, "review");
  for (const [index, played] of record.moves.entries()) {
    const seat = stepper.toMove;
    const isAsked = seat !== null && (only === null || seat === only);
    if (isAsked && !game.rules.seating?.includes(played) && !botMoveIn(game, stepper.moves)) {
      const turn = turnFor(
        game,
        stepper,
        seat,
        generators.fork(index),
        breathe,
        game.rules.teams?.(record.options),
      );
      const objection = await critic(played, turn);
      if (objection) yield { move: index + 1, seat, played, ...objection };
      await breathe?.();
    }
    stepper.play(played);
  }
}

export function reasonIn(language: Language, { reasons }: Mistake): string {
  return reasons.map((reason) => language.reword(reason)).join(" ");
}

export function sentenceFor(game: Game, mistake: Mistake, language: Language): string {
  const words = wordsIn(language, game);
  const named = (move: string): string => moveWording(words, move);
  return reviewPhrases
    .in(language)
    .better(named(mistake.played), named(mistake.better), reasonIn(language, mistake));
}
