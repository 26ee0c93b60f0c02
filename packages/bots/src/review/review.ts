import { Random, ticTacToe, type Game, type GameRecord, type GameTypes, type Seat } from "@parlour/core";
import { inputFor, moveWording, wordsIn, type Language } from "@parlour/core/internal";
import type { Breathe } from "../contract/strategy.ts";
import { turnFor } from "../contract/turn.ts";
import { botsFor } from "../strategies/built-in.ts";
import { adviserIn } from "../strategies/roster.ts";
import { opinionOf, type Critic, type Objection } from "./critic.ts";
import { reviewPhrases } from "./phrases.ts";
import { exactCritic } from "./tic-tac-toe.ts";

/** A decision where the game's strongest bot would have done better. */
export interface Mistake extends Objection {
  /** Counts from 1. */
  readonly move: number;
  readonly seat: Seat;
  readonly played: string;
}

/** Null where the game's strongest bot plays at random, and so has nothing to teach. */
export function criticFor<T extends GameTypes>(game: Game<T>): Critic<T> | null {
  if (game === (ticTacToe as Game)) return exactCritic as unknown as Critic<T>;
  const adviser = adviserIn(botsFor(game));
  return adviser && opinionOf(adviser);
}

/** The mistakes in a record that is known to be sound, in order. The same record always gets the same review. */
export async function* mistakesIn<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  critic: Critic<T>,
  breathe?: Breathe,
): AsyncGenerator<Mistake, void> {
  const stepper = game.start(inputFor(record));
  const generators = Random.seeded(record.seed, "review");
  for (const [index, played] of record.moves.entries()) {
    const seat = stepper.toMove;
    if (seat !== null) {
      const objection = await critic(played, turnFor(game, stepper, seat, generators.fork(index), breathe));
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
