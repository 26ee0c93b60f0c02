import { at, range } from "@parlour/core/internal/basics";
import type { Result } from "../experiment.ts";
import { ForfeitCount } from "../forfeits.ts";
import { payoffOf, PayoffWatch, type Payoff } from "../payoffs.ts";
import { eloDifference } from "../statistics/elo.ts";
import { wilsonInterval } from "../statistics/intervals.ts";
import type { PairedDifferences } from "../statistics/paired-differences.ts";
import { Comparison } from "./comparison.ts";
import { DistinctGames } from "./distinct-games.ts";
import type { ArenaReport, Edge, Pairing, Standing } from "./report.ts";
import { pointsOf, ScoreCard, type Score } from "./score-card.ts";

const CHANCE = 0.05;

/** An arena's results, added up as they come: the standings, the cross table and the edge. */
export class Scoreboard {
  readonly #labels: readonly string[];
  readonly #overall: readonly ScoreCard[];
  /** By bot and then by rival. In a solo game a bot is its own rival. */
  readonly #against: readonly (readonly { card: ScoreCard; distinct: DistinctGames }[])[];
  readonly #inPoints: Comparison;
  readonly #inPayoffs: Comparison;
  readonly #watch = new PayoffWatch();
  readonly #forfeits = new ForfeitCount();

  constructor(labels: readonly string[]) {
    this.#labels = labels;
    this.#overall = labels.map((_, bot) => new ScoreCard(bot));
    this.#against = labels.map((_, bot) =>
      labels.map(() => ({ card: new ScoreCard(bot), distinct: new DistinctGames() })),
    );
    this.#inPoints = new Comparison(labels.length, pointsOf);
    this.#inPayoffs = new Comparison(labels.length, payoffOf);
  }

  get hasPayoffs(): boolean {
    return this.#watch.hasPayoffs;
  }

  get report(): Omit<ArenaReport, "shortestLosses"> {
    const scoreOf = (bot: number): number => {
      const { payoff, score } = this.#totalsOf(at(this.#overall, bot));
      return payoff ?? score;
    };
    const ranked = range(this.#labels.length).sort((one, other) => scoreOf(other) - scoreOf(one));
    return {
      standings: ranked.map((bot) => this.#standingOf(bot)),
      pairings: ranked
        .flatMap((bot) => ranked.flatMap((rival) => (rival === bot ? [] : this.#pairingOf(bot, rival))))
        .filter(({ games }) => games > 0),
      edge: ranked.length > 1 ? this.#edgeOf(at(ranked, 0), at(ranked, 1)) : null,
      forfeits: this.#forfeits.all,
    };
  }

  addGame(result: Result): void {
    const { lineUp, forfeit } = result;
    this.#watch.add(result);
    for (const bot of new Set(lineUp)) {
      at(this.#overall, bot).add(result);
      const { card, distinct } = at(at(this.#against, bot), lineUp.find((other) => other !== bot) ?? bot);
      card.add(result);
      distinct.add(result);
    }
    if (forfeit) this.#forfeits.add(at(this.#labels, at(lineUp, forfeit.seat)), result);
  }

  /** Takes all the games of a seed again, once each has been added. */
  addSeed(results: readonly Result[]): void {
    this.#inPayoffs.addSeed(results);
    if (!this.hasPayoffs) this.#inPoints.addSeed(results);
  }

  differences(bot: number, rival: number): PairedDifferences {
    return (this.hasPayoffs ? this.#inPayoffs : this.#inPoints).between(bot, rival);
  }

  /** Whether every seed gave two bots the same games: against each other, or each on its own. */
  areRepeats(bot: number, rival: number): boolean {
    const repeats = (one: number, other: number): boolean =>
      at(at(this.#against, one), other).distinct.areRepeats;
    return repeats(bot, rival) || (repeats(bot, bot) && repeats(rival, rival));
  }

  #totalsOf({ totals, payoffs }: ScoreCard): Score & Partial<Payoff> {
    return this.hasPayoffs ? { ...totals, ...payoffs.summary } : totals;
  }

  #standingOf(bot: number): Standing {
    const label = at(this.#labels, bot);
    const card = at(this.#overall, bot);
    const totals = this.#totalsOf(card);
    const interval = wilsonInterval(card.points.total, totals.games);
    return { bot: label, ...totals, forfeits: this.#forfeits.of(label), interval };
  }

  #pairingOf(bot: number, rival: number): Pairing {
    const { card, distinct } = at(at(this.#against, bot), rival);
    return {
      bot: at(this.#labels, bot),
      against: at(this.#labels, rival),
      ...this.#totalsOf(card),
      ...eloDifference(card.points.mean, card.points.interval),
      distinct: distinct.count,
    };
  }

  #edgeOf(leader: number, runnerUp: number): Edge {
    const names = { leader: at(this.#labels, leader), runnerUp: at(this.#labels, runnerUp) };
    if (this.areRepeats(leader, runnerUp))
      return { ...names, pValue: 1, isMoreThanChance: false, isFromRepeats: true };
    const { pValue } = this.differences(leader, runnerUp);
    return { ...names, pValue, isMoreThanChance: pValue < CHANCE };
  }
}
