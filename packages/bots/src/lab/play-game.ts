import {
  ParlourError,
  quoted,
  replay,
  resolveSetup,
  writeRecord,
  type Game,
  type GameRecord,
  type GameTypes,
  type Outcome,
  type Setup,
} from "@parlour/core";
import { checkSolvedFor } from "../contract/check-strategy.ts";
import type { Strategy } from "../contract/strategy.ts";
import { checkBots, checkCount, checkSettings, type Conditions } from "./experiment.ts";
import { DEFAULT_MAX_MOVES, GameRun } from "./game-run.ts";

export interface GameSettings<T extends GameTypes> extends Conditions<T> {
  /** A strategy for each seat. */
  readonly seats: readonly Strategy<T>[];
  /** The position to start from: these are played first, and don't count towards `maxMoves`. */
  readonly moves?: readonly string[];
}

export interface GameResult<T extends GameTypes> {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  /** A spectator's view of the end. */
  readonly view: T["view"];
  readonly record: GameRecord<T>;
  /** What a bot threw, with its stack, if that is how it forfeited. */
  readonly error?: unknown;
}

/** Plays one game between bots. Without `moves`, it is the first that `simulate` would play with the same settings. */
export async function playGame<T extends GameTypes>(
  game: Game<T>,
  settings: GameSettings<NoInfer<T>>,
): Promise<GameResult<T>> {
  const {
    seats,
    options,
    seed,
    moves = [],
    maxMoves = DEFAULT_MAX_MOVES,
  } = checkSettings(settings, ["seats", "moves"]);
  const bots = checkBots(game, seats);
  const setup = resolveSetup(game, { options, seed, seats: bots.map(({ name }) => name) });
  for (const bot of bots) checkSolvedFor(game, bot, setup.options);
  const run = new GameRun(game, setup, bots, checkCount("maxMoves", maxMoves));
  for (const move of checkedMoves(game, setup, moves)) run.force(move);
  await run.play();
  const { outcome, forfeit, stepper, error } = run;
  const record = writeRecord(game.id, setup, run.moves, forfeit);
  return { outcome, view: stepper.view(), record, ...(error !== undefined && { error }) };
}

/** In the spelling of a record. One that isn't legal is refused as it would be there, by its number. */
function checkedMoves<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  moves: readonly string[],
): readonly T["move"][] {
  const given: unknown = moves;
  if (!Array.isArray(given)) throw new ParlourError("bad-argument", `moves is a list, not ${quoted(moves)}.`);
  return moves.length === 0 ? [] : replay(game, writeRecord(game.id, setup, moves, null)).record.moves;
}
