import type { Game, GameRecord, GameTypes, Outcome } from "@parlour/core";
import { checkSettings, type Conditions } from "./experiment.ts";
import { Simulation } from "./simulation.ts";
import type { Strategy } from "../contract/strategy.ts";

export interface GameSettings<T extends GameTypes> extends Conditions<T> {
  /** A strategy for each seat. */
  readonly seats: readonly Strategy<T>[];
}

export interface GameResult<T extends GameTypes> {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  /** A spectator's view of the end. */
  readonly view: T["view"];
  readonly record: GameRecord<T>;
}

/** Plays one game between bots: the first that `simulate` would play with the same settings. */
export async function playGame<T extends GameTypes>(
  game: Game<T>,
  settings: GameSettings<NoInfer<T>>,
): Promise<GameResult<T>> {
  const simulation = new Simulation(game, { ...checkSettings(settings, ["seats"]), games: 1 });
  const fixture = simulation.fixture(0);
  const run = simulation.begin(fixture);
  await run.play();
  return { outcome: run.outcome, view: run.stepper.view(), record: simulation.recordOf(fixture, run) };
}
