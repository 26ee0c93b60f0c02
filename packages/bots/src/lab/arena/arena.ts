import { at, ParlourError, range, seedOfGame, type Game, type GameTypes } from "@parlour/core";
import { teamsIn, type Teams } from "@parlour/core/internal";
import { hasPerfectInformation } from "../../contract/secrets.ts";
import type { Strategy } from "../../contract/strategy.ts";
import {
  checkCount,
  checkSettings,
  Experiment,
  type Conditions,
  type Fixture,
  type Result,
} from "../experiment.ts";
import type { GameRun } from "../game-run.ts";
import { distinctLabels } from "../labels.ts";
import { PayoffRange } from "../payoff-range.ts";
import type { EloBounds } from "../statistics/sprt.ts";
import { fingerprintOf } from "./distinct-games.ts";
import type { ArenaReport, ShortestLoss } from "./report.ts";
import { isLossFor } from "./score-card.ts";
import { Scoreboard } from "./scoreboard.ts";
import { SequentialTest, SPRT_GAMES } from "./sequential-test.ts";

export const GAMES_PER_PAIRING = 200;

export interface ArenaSettings<T extends GameTypes> extends Conditions<T> {
  readonly bots: readonly Strategy<T>[];
  /** For each pairing, or in a solo game for each bot. Default: 200, or with `sprt` a cap of 100,000. */
  readonly games?: number;
  /** How many decisions at the start of each game are random, and the same for all the games on a seed. Default: 0. */
  readonly openings?: number;
  /** For two bots: play until it is known whether the first is the stronger, between these bounds. */
  readonly sprt?: EloBounds;
}

/**
 * A round robin. Every pairing plays each seed twice, with the seats swapped, so that luck and the first move cancel
 * out. The pairings take turns, which keeps a run that is cut short fair.
 */
export class Arena<T extends GameTypes = GameTypes> extends Experiment<T, ArenaReport> {
  readonly size: number;
  readonly labels = distinctLabels(this.bots);
  readonly test: SequentialTest | undefined;
  readonly #openings: number;
  /** Every line-up of one round, in which each pairing plays one seed. */
  readonly #lineUps: readonly (readonly number[])[];
  /** How many of them there are before the seats are swapped. */
  readonly #pairings: number;
  /** Whether a bot could gain by meeting a deal again. Each pairing then has seeds of its own. */
  readonly #keepsDealsApart: boolean;
  readonly #payoffRange = new PayoffRange(this.game, this.options);
  readonly #scoreboard: Scoreboard;
  /** By bot. */
  readonly #shortestLosses: (ShortestLoss | undefined)[] = [];
  #games = 0;
  #thisRound: Result[] = [];

  /** `mayRemember` says that some bot may carry what it has seen from game to game, as any that attends them may. */
  constructor(
    game: Game<T>,
    { bots, games, openings = 0, sprt, ...conditions }: ArenaSettings<T>,
    mayRemember = false,
  ) {
    super(game, bots, conditions);
    const teams = teamsIn(game.rules, this.options);
    const sides = Math.min(teams.length, 2);
    if (bots.length < sides) {
      throw new ParlourError(
        "bad-argument",
        `An arena needs at least ${sides > 1 ? "two bots" : "one bot"}.`,
      );
    }
    this.test = sprt === undefined ? undefined : new SequentialTest(sprt, bots.length);
    this.#openings = checkCount("openings", openings, 0);
    this.#lineUps = lineUpsOf(bots.length, teams);
    this.#pairings = this.#lineUps.length / sides;
    this.#keepsDealsApart =
      sides > 1 &&
      (mayRemember || bots.some(({ attend }) => attend)) &&
      !hasPerfectInformation(game, this.options);
    const each = checkCount("games", games ?? (sprt ? SPRT_GAMES : GAMES_PER_PAIRING));
    this.size = each * this.#pairings;
    const seeds = Math.ceil(this.size / this.#lineUps.length);
    const schedule = { lineUps: this.#lineUps, seeds, range: this.#payoffRange };
    this.#scoreboard = new Scoreboard(this.labels, schedule, this.test !== undefined);
  }

  get isDecided(): boolean {
    return this.test?.isOver ?? false;
  }

  get report(): ArenaReport {
    const { test } = this;
    return {
      ...this.#scoreboard.report,
      shortestLosses: this.#shortestLosses.flatMap((loss) => loss ?? []),
      ...(test && { sprt: { verdict: test.verdict, llr: test.llr, games: this.#games } }),
    };
  }

  fixture(index: number): Fixture {
    const [perRound, pairings] = [this.#lineUps.length, this.#pairings];
    const round = Math.floor(index / perRound);
    const deal = this.#keepsDealsApart ? round * pairings + (index % pairings) : round;
    return { seed: seedOfGame(this.seed, deal + 1), lineUp: at(this.#lineUps, index % perRound) };
  }

  isReturnGame(index: number): boolean {
    return this.#keepsDealsApart && index % this.#lineUps.length >= this.#pairings;
  }

  override begin(fixture: Fixture, bots?: readonly Strategy<T>[]): GameRun<T> {
    const run = super.begin(fixture, bots);
    if (this.#openings > 0) run.openAtRandom(this.#openings);
    return run;
  }

  override resultOf(fixture: Fixture, run: GameRun<T>): Result {
    return Object.assign(super.resultOf(fixture, run), {
      moves: run.moves,
      fingerprint: fingerprintOf(fixture, run),
    });
  }

  count(result: Result): void {
    this.#payoffRange.check(result);
    this.#games++;
    this.#scoreboard.addGame(result);
    for (const bot of result.lineUp) if (isLossFor(bot, result)) this.#noteLoss(bot, result);
    this.#thisRound.push(result);
    if (this.#thisRound.length === this.#lineUps.length) this.#endRound();
  }

  #endRound(): void {
    const board = this.#scoreboard;
    board.addSeed(this.#thisRound);
    this.#thisRound = [];
    this.test?.weigh(board.evidence(0, 1));
  }

  #noteLoss(bot: number, result: Result): void {
    const { moves = [], forfeit } = result;
    if (moves.length >= (this.#shortestLosses[bot]?.record.moves.length ?? Infinity)) return;
    const record = this.recordOf(result, { moves, forfeit });
    this.#shortestLosses[bot] = { bot: at(this.labels, bot), number: this.#games, record };
  }
}

/**
 * Each pair one way round, then each the other way. A bot's partners are its own copies, and at a bigger table the two
 * bots take every other team.
 */
function lineUpsOf(botCount: number, teams: Teams): number[][] {
  const teamBySeat = range(teams.flat().length).map((seat) => teams.findIndex((team) => team.includes(seat)));
  if (teams.length === 1) return range(botCount).map((bot) => teamBySeat.map(() => bot));
  const pairs = range(botCount).flatMap((second) => range(second).map((first) => [first, second]));
  const bothWays = [...pairs, ...pairs.map((pair) => pair.toReversed())];
  return bothWays.map((pair) => teamBySeat.map((team) => at(pair, team % 2)));
}

/** Plays every bot against every other. The report depends on the seed alone. */
export async function arena<T extends GameTypes>(
  game: Game<T>,
  settings: ArenaSettings<NoInfer<T>>,
): Promise<ArenaReport> {
  return new Arena(game, checkSettings(settings, ["bots", "games", "openings", "sprt"])).run();
}
