import { messageOf, ParlourError } from "../basics/errors.ts";
import type { Game } from "../engine/definition/game.ts";
import { listed, quoted } from "../basics/english.ts";
import { Random, seedOfGame } from "../engine/chance/random.ts";
import type { GameTypes } from "../engine/definition/types.ts";
import { CONTRACT, GAME_CHECKS, STEP_CHECKS, type Check } from "./checks.ts";
import { sampleOptions } from "./sample-options.ts";
import { Trial, type Examination, type RedrawSecrets } from "./trial.ts";
import { Vocabulary } from "./tried-moves.ts";

export interface ConformanceSettings<T extends GameTypes> {
  /** How many games to play with random options. Default: 30. */
  readonly games?: number;
  /** Options to play as well, for states that random ones seldom reach. */
  readonly options?: readonly T["givenOptions"][];
  /** A game is left after this many moves. Default: 100. */
  readonly maxMoves?: number;
  readonly seed?: string;
  /** Needed if the context has any secret besides its generator. Views and happenings must not change with it. */
  readonly redrawSecrets?: RedrawSecrets<T>;
}

/** Plays seeded random games, and throws a `bad-game` error with the record at the first promise that is broken. */
export function assertConforms<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<NoInfer<T>> = {},
): void {
  const { games = 30, options = [], maxMoves = 100, seed = "conformance", redrawSecrets } = settings;
  const random = Random.seeded(seed, "conformance");
  const exam: Examination<T> = { game, random, redrawSecrets, vocabulary: new Vocabulary() };
  const sampled = Array.from({ length: games }, () => sampleOptions(game.rules.options, random));
  const unreached = new Set(Object.keys(game.machine.root.states));
  unreached.delete(game.machine.config.initial as string);

  [...sampled, ...options].forEach((gameOptions, index) => {
    const trial = new Trial(exam, { options: gameOptions, seed: seedOfGame(seed, index + 1) });
    const { session } = trial;
    unreached.delete(session.snapshot.value);
    run(STEP_CHECKS, trial);
    while (!session.outcome && session.moveCount < maxMoves) {
      // An unlisted move such as `resign` would end most games at once, so it is only ever the last.
      const isLast = session.moveCount === maxMoves - 1;
      const { offered, unlisted } = trial.moves;
      const move = random.pick(isLast && unlisted.length > 0 ? unlisted : offered);
      const play = (): undefined => {
        trial.play(move);
      };
      run({ [CONTRACT]: play }, trial, `after "${move}", `);
      for (const { to } of session.lastMove?.path ?? []) unreached.delete(to);
      run(STEP_CHECKS, trial);
    }
    run(GAME_CHECKS, trial);
  });

  if (unreached.size > 0) {
    const states = listed([...unreached].map(quoted));
    throw failure(
      game,
      "every state is reached",
      `no game reached ${states}. Play more games, or give options that do`,
    );
  }
}

function run<T extends GameTypes>(checks: Record<string, Check>, trial: Trial<T>, when = ""): void {
  for (const [name, check] of Object.entries(checks)) {
    let problem: string | undefined;
    let cause: unknown;
    try {
      problem = check(trial);
    } catch (error) {
      [problem, cause] = [messageOf(error), error];
    }
    if (problem)
      throw failure(
        trial.exam.game,
        name,
        `${when}${problem}\n${JSON.stringify(trial.session.record)}`,
        cause,
      );
  }
}

function failure(game: { id: string }, check: string, problem: string, cause?: unknown): ParlourError {
  return new ParlourError("bad-game", `${game.id} fails "${check}": ${problem}`, { cause });
}
