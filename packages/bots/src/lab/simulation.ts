import { at, seedOfGame, type Game, type GameTypes } from "@parlour/core";
import { teamOf, teamsIn } from "@parlour/core/internal";
import type { Strategy } from "../contract/strategy.ts";
import {
  checkCount,
  checkSettings,
  Experiment,
  type Conditions,
  type Fixture,
  type Result,
} from "./experiment.ts";
import { ForfeitCount, type Forfeits } from "./forfeits.ts";
import { labelsBySeat } from "./labels.ts";
import { PayoffRange } from "./payoff-range.ts";
import { PayoffSums, type Payoff } from "./payoffs.ts";
import { wilsonInterval, type Interval } from "./statistics/intervals.ts";
import { Lengths, type Spread } from "./statistics/lengths.ts";

export const SIMULATED_GAMES = 10_000;

export interface SimulationSettings<T extends GameTypes> extends Conditions<T> {
  /** A strategy for each seat. */
  readonly seats: readonly Strategy<T>[];
  /** Default: 10,000. */
  readonly games?: number;
}

export interface SimulationReport {
  readonly games: number;
  /** Outright wins, by seat. A team's win counts for each of its seats. */
  readonly wins: readonly number[];
  /** Where the game has teams: each one's seats, its outright wins, and the 95% interval for their rate. */
  readonly teams?: readonly {
    readonly seats: readonly number[];
    readonly wins: number;
    readonly interval: Interval;
  }[];
  /** Wilson's 95% interval for each seat's rate of wins. */
  readonly intervals: readonly Interval[];
  /** Where the game has payoffs: each seat's mean per game. A game that was cut off counts as 0. */
  readonly payoffs?: readonly number[];
  /** The 95% interval for each, or null after only one game, or if it isn't known what the game can pay. */
  readonly payoffIntervals?: readonly Payoff["payoffInterval"][];
  /** The same means in the game's own measure, if it has one, such as big blinds per 100 hands. */
  readonly payoffRates?: readonly number[];
  /** The intervals in that measure. Null also if the games' divisors differ, since nothing bounds those. */
  readonly payoffRateIntervals?: readonly Payoff["payoffInterval"][];
  /** Games that ended without one winning seat or team. */
  readonly draws: number;
  /** Games of one seat, or of one team, that ended without a win. */
  readonly losses: number;
  readonly unfinished: number;
  /** How many games ended each way, commonest first. */
  readonly reasons: Readonly<Record<string, number>>;
  /** In battles for War, and otherwise in moves. Unfinished games count at the length that they reached. */
  readonly length: Spread;
  /** The game's own counts, added up. */
  readonly tallies: Readonly<Record<string, number>>;
  readonly forfeits: readonly Forfeits[];
}

/** Many games between the same seats. */
export class Simulation<T extends GameTypes = GameTypes> extends Experiment<T, SimulationReport> {
  readonly size: number;
  readonly labels = labelsBySeat(this.bots);
  readonly isDecided = false;
  readonly #lineUp = this.bots.map((_, seat) => seat);
  readonly #wins = this.bots.map(() => 0);
  readonly #teams = teamsIn(this.game.rules, this.options);
  readonly #payoffRange = new PayoffRange(this.game, this.options);
  readonly #payoffs: readonly PayoffSums[];
  readonly #reasons = new Map<string, number>();
  readonly #tallies = new Map<string, number>();
  readonly #lengths = new Lengths();
  readonly #forfeits = new ForfeitCount();
  #games = 0;
  #unfinished = 0;

  constructor(game: Game<T>, { seats, games = SIMULATED_GAMES, ...conditions }: SimulationSettings<T>) {
    super(game, seats, conditions);
    this.size = checkCount("games", games);
    // Refuses too few or too many seats before any game begins.
    this.setupOf(this.fixture(0));
    const schedule = { lineUps: [this.#lineUp], seeds: this.size, range: this.#payoffRange };
    this.#payoffs = this.#lineUp.map((seat) => new PayoffSums(seat, schedule));
  }

  get report(): SimulationReport {
    const wins = [...this.#wins];
    const teams = this.#teams.map((seats) => {
      const won = at(wins, at(seats, 0));
      return { seats: [...seats], wins: won, interval: wilsonInterval(won, this.#games) };
    });
    const notWon = teams.reduce((left, team) => left - team.wins, this.#games - this.#unfinished);
    return {
      games: this.#games,
      wins,
      intervals: wins.map((won) => wilsonInterval(won, this.#games)),
      ...(teams.length < wins.length && { teams }),
      ...(this.#payoffRange.hasPayoffs && bySeat(this.#payoffs.map(({ summary }) => summary))),
      draws: teams.length > 1 ? notWon : 0,
      losses: teams.length > 1 ? 0 : notWon,
      unfinished: this.#unfinished,
      reasons: Object.fromEntries([...this.#reasons].sort(([, one], [, other]) => other - one)),
      length: this.#lengths.spread,
      tallies: Object.fromEntries(this.#tallies),
      forfeits: this.#forfeits.all,
    };
  }

  fixture(index: number): Fixture {
    return { seed: seedOfGame(this.seed, index + 1), lineUp: this.#lineUp };
  }

  isReturnGame(): boolean {
    return false;
  }

  count(result: Result): void {
    const { outcome, forfeit, length, tallies } = result;
    this.#payoffRange.check(result);
    this.#games++;
    this.#lengths.add(length);
    // Until the first payoff, only a game that was cut off can still prove to be of a game that has them.
    if (this.#payoffRange.hasPayoffs || !outcome) for (const sums of this.#payoffs) sums.add(result);
    for (const name in tallies) add(this.#tallies, name, tallies[name] ?? 0);
    if (forfeit) this.#forfeits.add(at(this.labels, forfeit.seat), result);
    if (!outcome) {
      this.#unfinished++;
      return;
    }
    add(this.#reasons, outcome.reason, 1);
    const [winner] = outcome.winners;
    if (winner === undefined || outcome.winners.length > teamOf(winner, this.#teams).length) return;
    for (const seat of outcome.winners) this.#wins[seat] = at(this.#wins, seat) + 1;
  }
}

function bySeat(seats: readonly Payoff[]): Partial<SimulationReport> {
  const payoffRates = seats.flatMap(({ payoffRate }) => payoffRate ?? []);
  return {
    payoffs: seats.map(({ payoff }) => payoff),
    payoffIntervals: seats.map(({ payoffInterval }) => payoffInterval),
    ...(payoffRates.length > 0 && {
      payoffRates,
      payoffRateIntervals: seats.map(({ payoffRateInterval }) => payoffRateInterval ?? null),
    }),
  };
}

function add(counts: Map<string, number>, name: string, amount: number): void {
  counts.set(name, (counts.get(name) ?? 0) + amount);
}

/** Plays many games between the same seats. The report depends on the seed alone. */
export async function simulate<T extends GameTypes>(
  game: Game<T>,
  settings: SimulationSettings<NoInfer<T>>,
): Promise<SimulationReport> {
  return new Simulation(game, checkSettings(settings, ["seats", "games"])).run();
}
