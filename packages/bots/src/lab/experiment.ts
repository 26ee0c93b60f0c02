import {
  at,
  didYouMean,
  listed,
  ParlourError,
  quoted,
  resolveSetup,
  writeRecord,
  type Forfeit,
  type Game,
  type GameRecord,
  type GameTypes,
  type GivenSetup,
  type Outcome,
  type Setup,
} from "@parlour/core";
import { checkSolvedFor, checkStrategy } from "../contract/check-strategy.ts";
import { DEFAULT_MAX_MOVES, GameRun } from "./game-run.ts";
import type { Strategy } from "../contract/strategy.ts";

/** What every way of playing bots against each other takes. */
export interface Conditions<T extends GameTypes> {
  readonly options?: GivenSetup<T>["options"];
  /** Default: "0". */
  readonly seed?: string;
  /** After this many decisions a game is cut off, unfinished. Default: 10,000. */
  readonly maxMoves?: number;
}

/** One game of an experiment. */
export interface Fixture {
  readonly seed: string;
  /** For each seat, which of the experiment's bots sits there. */
  readonly lineUp: readonly number[];
}

/** What is kept of a game: plain data, which can cross from a worker. */
export interface Result extends Fixture {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  readonly forfeit: Forfeit | null;
  readonly length: number;
  readonly tallies: Readonly<Record<string, number>> | null;
  /** What it adds to the divisor of the game's `payoffRate`. */
  readonly rateDivisor?: number;
  /** These two are kept only by an arena, for its shortest losses and its count of distinct games. */
  readonly moves?: readonly string[];
  readonly fingerprint?: number;
}

export function checkSettings<Settings extends object>(settings: Settings, own: readonly string[]): Settings {
  refuseOtherSettings(settings, [...own, "options", "seed", "maxMoves"]);
  return settings;
}

/** A misspelt setting would otherwise give the numbers for some other experiment, without a word. */
export function refuseOtherSettings(settings: object, known: readonly string[]): void {
  const stranger = Object.keys(settings).find((name) => !known.includes(name));
  if (stranger === undefined) return;
  const advice = didYouMean(stranger, known) || ` There are ${listed(known)}.`;
  throw new ParlourError("bad-argument", `There is no setting ${quoted(stranger)}.${advice}`);
}

export function checkBots<T extends GameTypes>(game: Game<T>, bots: unknown): Strategy<T>[] {
  if (Array.isArray(bots)) return bots.map((bot) => checkStrategy(game, bot));
  throw new ParlourError("bad-argument", `The bots are a list of strategies, not ${quoted(bots)}.`);
}

export function checkCount(name: string, count: number, least = 1): number {
  if (Number.isSafeInteger(count) && count >= least) return count;
  throw new ParlourError("bad-argument", `${name} is a whole number from ${least} up, not ${quoted(count)}.`);
}

/**
 * A numbered list of games between bots, and a report on them. A game depends on its number alone, so the games can be
 * played in any order or in other threads, as long as their results are counted in order.
 */
export abstract class Experiment<T extends GameTypes = GameTypes, Report = unknown> {
  readonly game: Game<T>;
  readonly bots: readonly Strategy<T>[];
  readonly options: T["options"];
  readonly seed: string;
  readonly maxMoves: number;
  readonly #setups = new Map<string, Setup<T>>();

  constructor(game: Game<T>, bots: readonly Strategy<T>[], { options, seed, maxMoves }: Conditions<T>) {
    this.game = game;
    this.bots = checkBots(game, bots);
    ({ options: this.options, seed: this.seed } = resolveSetup(game, { options, seed }));
    for (const bot of this.bots) checkSolvedFor(game, bot, this.options);
    this.maxMoves = checkCount("maxMoves", maxMoves ?? DEFAULT_MAX_MOVES);
  }

  /** How many games there are at most. */
  abstract readonly size: number;

  /** What each bot is called, in reports and in records. */
  abstract readonly labels: readonly string[];

  /** Whether the results counted so far have answered its question, so that no more may be counted. */
  abstract get isDecided(): boolean;

  /** Of the results counted so far. */
  abstract get report(): Report;

  /** `index` counts from 0. */
  abstract fixture(index: number): Fixture;

  /** Whether a game repeats an earlier one's secrets from the other side, so that no bot may remember that one. */
  abstract isReturnGame(index: number): boolean;

  abstract count(result: Result): void;

  /** A game ready to play. `bots` may stand in for the experiment's own, to watch them. */
  begin(fixture: Fixture, bots = this.bots): GameRun<T> {
    const strategies = fixture.lineUp.map((bot) => at(bots, bot));
    return new GameRun(this.game, this.setupOf(fixture), strategies, this.maxMoves);
  }

  resultOf({ seed, lineUp }: Fixture, { outcome, forfeit, stepper, moves }: GameRun<T>): Result {
    const { rules } = this.game;
    const length = rules.length?.of(stepper) ?? moves.length;
    const tallies = rules.tallies?.(stepper) ?? null;
    return {
      seed,
      lineUp,
      outcome,
      forfeit,
      length,
      tallies,
      rateDivisor: rules.payoffRate?.divisor(stepper),
    };
  }

  recordOf(
    fixture: Fixture,
    { moves, forfeit }: { moves: readonly T["move"][]; forfeit: Forfeit | null },
  ): GameRecord<T> {
    return writeRecord(this.game.id, this.setupOf(fixture), moves, forfeit);
  }

  /** Plays and counts every game, here and now. */
  async run(): Promise<Report> {
    for (let index = 0; index < this.size && !this.isDecided; index++) {
      const fixture = this.fixture(index);
      const run = this.begin(fixture);
      const playing = run.play();
      if (playing) await playing;
      this.count(this.resultOf(fixture, run));
    }
    return this.report;
  }

  /** Each line-up is checked once, however many games it plays. */
  protected setupOf({ seed, lineUp }: Fixture): Setup<T> {
    const key = lineUp.join();
    let setup = this.#setups.get(key);
    if (!setup) {
      const seats = lineUp.map((bot) => at(this.labels, bot));
      this.#setups.set(key, (setup = resolveSetup(this.game, { options: this.options, seats })));
    }
    return { options: setup.options, seed, seats: setup.seats, names: setup.names };
  }
}
