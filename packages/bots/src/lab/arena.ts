import { ParlourError, seedOfGame, type Game, type GameTypes } from "@parlour/core";
import { at, range } from "@parlour/core/internal/basics";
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
import { distinctLabels } from "./labels.ts";
import { payoffOf, PayoffWatch, type Payoff } from "./payoffs.ts";
import { pointsOf, ScoreCard, type Score } from "./score-card.ts";
import { PairedDifferences, wilsonInterval, type Interval } from "./statistics.ts";

export const GAMES_PER_PAIRING = 200;
const CHANCE = 0.05;

export interface ArenaSettings<T extends GameTypes> extends Conditions<T> {
  readonly bots: readonly Strategy<T>[];
  /** For each pairing, or in a solo game for each bot. Default: 200. */
  readonly games?: number;
}

/** It has the fields of `Payoff` where the game has payoffs, as a `Pairing` does. */
export interface Standing extends Score, Partial<Payoff> {
  /** The strategy's name, numbered if an earlier bot has it too. */
  readonly bot: string;
  readonly forfeits: number;
  /** Wilson's 95% interval for the score. */
  readonly interval: Interval;
}

export interface Pairing extends Score, Partial<Payoff> {
  readonly bot: string;
  readonly against: string;
}

/** The leader beside the runner-up, compared seed by seed. */
export interface Edge {
  readonly leader: string;
  readonly runnerUp: string;
  /** How often two equal bots would be this far apart. */
  readonly pValue: number;
  /** Whether that is less than 1 time in 20. */
  readonly isMoreThanChance: boolean;
}

export interface ArenaReport {
  /** Best first: by payoff where there is one, and otherwise by score. */
  readonly standings: readonly Standing[];
  /** The cross table: each bot's results against each other one. Empty for a solo game. */
  readonly pairings: readonly Pairing[];
  /** Null if there is only one bot. */
  readonly edge: Edge | null;
  readonly forfeits: readonly Forfeits[];
}

/** Each bot beside each other one, seed by seed, in one measure of a game. */
interface Comparison {
  readonly measure: (bot: number, result: Result) => number;
  readonly byPair: readonly (readonly PairedDifferences[])[];
}

/**
 * A round robin. Every pairing plays each seed twice, with the seats swapped, so that luck and the first move cancel
 * out. The pairings take turns, which keeps a run that is cut short fair.
 */
export class Arena<T extends GameTypes = GameTypes> extends Experiment<T, ArenaReport> {
  readonly size: number;
  readonly labels = distinctLabels(this.bots);
  /** Every line-up that one seed is played in. */
  readonly #lineUps: readonly (readonly number[])[];
  readonly #overall = this.#forEachBot((bot) => new ScoreCard(bot));
  readonly #against = this.#forEachBot((bot) => this.#forEachBot(() => new ScoreCard(bot)));
  readonly #inPoints = this.#differencesIn(pointsOf);
  readonly #inPayoffs = this.#differencesIn(payoffOf);
  readonly #watch = new PayoffWatch();
  readonly #forfeits = new ForfeitCount();
  #onThisSeed: Result[] = [];

  constructor(game: Game<T>, { bots, games = GAMES_PER_PAIRING, ...conditions }: ArenaSettings<T>) {
    super(game, bots, conditions);
    const seats = game.rules.seats(this.options);
    if (bots.length < Math.min(seats, 2)) {
      throw new ParlourError(
        "bad-argument",
        `An arena needs at least ${seats > 1 ? "two bots" : "one bot"}.`,
      );
    }
    this.#lineUps = lineUpsOf(bots.length, seats);
    this.size = (checkCount("games", games) * this.#lineUps.length) / Math.min(seats, 2);
  }

  get report(): ArenaReport {
    const scoreOf = (bot: number): number => {
      const { payoff, score } = this.#totalsOf(at(this.#overall, bot));
      return payoff ?? score;
    };
    const ranked = range(this.bots.length).sort((one, other) => scoreOf(other) - scoreOf(one));
    return {
      standings: ranked.map((bot) => this.#standingOf(bot)),
      pairings: ranked
        .flatMap((bot) => ranked.map((rival) => this.#pairingOf(bot, rival)))
        .filter(({ games }) => games > 0),
      edge: ranked.length > 1 ? this.#edgeOf(at(ranked, 0), at(ranked, 1)) : null,
      forfeits: this.#forfeits.all,
    };
  }

  fixture(index: number): Fixture {
    const perSeed = this.#lineUps.length;
    return {
      seed: seedOfGame(this.seed, Math.floor(index / perSeed) + 1),
      lineUp: at(this.#lineUps, index % perSeed),
    };
  }

  count(result: Result): void {
    const { lineUp, forfeit } = result;
    this.#watch.add(result);
    for (const bot of new Set(lineUp)) {
      at(this.#overall, bot).add(result);
      const rival = lineUp.find((other) => other !== bot);
      if (rival !== undefined) at(at(this.#against, bot), rival).add(result);
    }
    if (forfeit) this.#forfeits.add(at(this.labels, at(lineUp, forfeit.seat)), result);
    this.#onThisSeed.push(result);
    if (this.#onThisSeed.length === this.#lineUps.length) this.#compareOnThisSeed();
  }

  /** Games on one seed aren't independent, so together they are one observation. */
  #compareOnThisSeed(): void {
    const { measure, byPair } = this.#comparison;
    const sums = this.#forEachBot((bot) =>
      this.#onThisSeed.reduce(
        (sum, result) => sum + (result.lineUp.includes(bot) ? measure(bot, result) : 0),
        0,
      ),
    );
    byPair.forEach((row, bot) => {
      for (const [rival, differences] of row.entries()) differences.add(at(sums, bot) - at(sums, rival));
    });
    this.#onThisSeed = [];
  }

  /** Any seeds before the first payoff had none, so they have nothing to add to the differences in payoffs. */
  get #comparison(): Comparison {
    return this.#watch.hasPayoffs ? this.#inPayoffs : this.#inPoints;
  }

  #differencesIn(measure: Comparison["measure"]): Comparison {
    return { measure, byPair: this.#forEachBot(() => this.#forEachBot(() => new PairedDifferences())) };
  }

  #totalsOf({ totals, payoffs }: ScoreCard): Score & Partial<Payoff> {
    return this.#watch.hasPayoffs ? { ...totals, ...payoffs.summary } : totals;
  }

  #standingOf(bot: number): Standing {
    const label = at(this.labels, bot);
    const card = at(this.#overall, bot);
    const totals = this.#totalsOf(card);
    const interval = wilsonInterval(card.points, totals.games);
    return { bot: label, ...totals, forfeits: this.#forfeits.of(label), interval };
  }

  #pairingOf(bot: number, rival: number): Pairing {
    const totals = this.#totalsOf(at(at(this.#against, bot), rival));
    return { bot: at(this.labels, bot), against: at(this.labels, rival), ...totals };
  }

  #edgeOf(leader: number, runnerUp: number): Edge {
    const { pValue } = at(at(this.#comparison.byPair, leader), runnerUp);
    const names = { leader: at(this.labels, leader), runnerUp: at(this.labels, runnerUp) };
    return { ...names, pValue, isMoreThanChance: pValue < CHANCE };
  }

  #forEachBot<Item>(make: (bot: number) => Item): Item[] {
    return range(this.bots.length).map(make);
  }
}

/** Each pair one way round, then each the other way. At a bigger table the two bots take every other seat. */
function lineUpsOf(botCount: number, seats: number): number[][] {
  if (seats === 1) return range(botCount).map((bot) => [bot]);
  const pairs = range(botCount).flatMap((second) => range(second).map((first) => [first, second]));
  const bothWays = [...pairs, ...pairs.map((pair) => pair.toReversed())];
  return bothWays.map((pair) => range(seats).map((seat) => at(pair, seat % 2)));
}

/** Plays every bot against every other. The report depends on the seed alone. */
export async function arena<T extends GameTypes>(
  game: Game<T>,
  settings: ArenaSettings<NoInfer<T>>,
): Promise<ArenaReport> {
  return new Arena(game, checkSettings(settings, ["bots", "games"])).run();
}
