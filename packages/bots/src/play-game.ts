import type { Game, GameRecord, GameTypes, Outcome } from "@parlour/core";
import { resolveSetup, writeRecord } from "@parlour/core/internal";
import { checkStrategy } from "./check-strategy.ts";
import { DEFAULT_MAX_MOVES, GameRun } from "./game-run.ts";
import type { Strategy } from "./strategy.ts";

export interface GameSettings<T extends GameTypes> {
  /** A strategy for each seat. */
  readonly seats: readonly Strategy<T>[];
  readonly options?: T["givenOptions"];
  /** Default: "0". */
  readonly seed?: string;
  /** After this many decisions a game is cut off, unfinished. Default: 10,000. */
  readonly maxMoves?: number;
}

export interface GameResult<T extends GameTypes> {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  /** A spectator's view of the end. */
  readonly view: T["view"];
  readonly record: GameRecord<T>;
}

/** Plays one game between bots. */
export async function playGame<T extends GameTypes>(
  game: Game<T>,
  { seats, options, seed, maxMoves = DEFAULT_MAX_MOVES }: GameSettings<NoInfer<T>>,
): Promise<GameResult<T>> {
  const strategies = seats.map((strategy) => checkStrategy(game, strategy));
  const setup = resolveSetup(game, { options, seed, seats: strategies.map(({ name }) => name) });
  const run = new GameRun(game, setup, strategies, maxMoves);
  await run.play();
  return {
    outcome: run.outcome,
    view: run.stepper.view(),
    record: writeRecord(game.id, setup, run.moves, run.forfeit),
  };
}
