import { at, range } from "@parlour/core";
import type { Result } from "../experiment.ts";
import { ForfeitCount } from "../forfeits.ts";
import { payoffOf, payoffRangeOf, type Payoff, type Schedule } from "../payoffs.ts";
import { eloDifference } from "../statistics/elo.ts";
import { Comparison } from "./comparison.ts";
import { DistinctGames } from "./distinct-games.ts";
import type { ArenaReport, Edge, Pairing, Standing } from "./report.ts";
import { POINTS_RANGE, pointsOf, ScoreCard, type Score } from "./score-card.ts";
import type { Evidence } from "./sequential-test.ts";

const CHANCE = 0.05;

/** An arena's results, added up as they come: the standings, the cross table and the edge. */
export class Scoreboard {
  readonly #labels: readonly string[];
  readonly #overall: readonly ScoreCard[];
  /** By bot and then by rival. In a solo game a bot is its own rival. */
  readonly #against: readonly (readonly { card: ScoreCard; distinct: DistinctGames }[])[];
  readonly #inPoints: Comparison;
  readonly #inPayoffs: Comparison;
  readonly #range: Schedule["range"];
  readonly #isSequential: boolean;
  readonly #forfeits = new ForfeitCount();

  /** `isSequential` says that the results may decide when the run stops. */
  constructor(labels: readonly string[], schedule: Schedule, isSequential: boolean) {
    const cardFor = (bot: number, counts: (lineUp: readonly number[]) => boolean): ScoreCard => {
      const lineUps = schedule.lineUps.filter((lineUp) => lineUp.includes(bot) && counts(lineUp));
      return new ScoreCard(bot, { ...schedule, lineUps });
    };
    this.#labels = labels;
    this.#range = schedule.range;
    this.#isSequential = isSequential;
    this.#overall = labels.map((_, bot) => cardFor(bot, () => true));
    this.#against = labels.map((_, bot) =>
      labels.map((_, rival) => ({
        card: cardFor(bot, (lineUp) => rivalOf(bot, lineUp) === rival),
        distinct: new DistinctGames(),
      })),
    );
    this.#inPoints = new Comparison(labels.length, schedule, { of: pointsOf, rangeOf: () => POINTS_RANGE });
    this.#inPayoffs = new Comparison(labels.length, schedule, {
      of: payoffOf,
      rangeOf: (bot, lineUp) => payoffRangeOf(bot, lineUp, schedule.range),
    });
  }

  get report(): Omit<ArenaReport, "shortestLosses"> {
    const scoreOf = (bot: number): number => {
      const { payoffs, points } = at(this.#overall, bot);
      return (this.#range.hasPayoffs ? payoffs : points).mean;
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
    for (const bot of new Set(lineUp)) {
      at(this.#overall, bot).add(result);
      const { card, distinct } = at(at(this.#against, bot), rivalOf(bot, lineUp));
      card.add(result);
      distinct.add(result);
    }
    if (forfeit) this.#forfeits.add(at(this.#labels, at(lineUp, forfeit.seat)), result);
  }

  /** Takes all the games of a seed again, once each has been added. */
  addSeed(results: readonly Result[]): void {
    this.#comparison.addSeed(results);
  }

  /** What the latest seed says of two bots. */
  evidence(bot: number, rival: number): Evidence {
    return {
      difference: this.#lacksPayoffRange ? null : this.#comparison.between(bot, rival).latest,
      areRepeats: this.#areRepeats(bot, rival),
    };
  }

  get #comparison(): Comparison {
    return this.#range.hasPayoffs ? this.#inPayoffs : this.#inPoints;
  }

  get #lacksPayoffRange(): boolean {
    return this.#range.hasPayoffs && !this.#range.isKnown;
  }

  /** Whether every seed gave two bots the same games: against each other, or each on its own. */
  #areRepeats(bot: number, rival: number): boolean {
    const repeats = (one: number, other: number): boolean =>
      at(at(this.#against, one), other).distinct.areRepeats;
    return repeats(bot, rival) || (repeats(bot, bot) && repeats(rival, rival));
  }

  #totalsOf({ totals, payoffs }: ScoreCard): Score & Partial<Payoff> {
    return this.#range.hasPayoffs ? { ...totals, ...payoffs.summary } : totals;
  }

  #standingOf(bot: number): Standing {
    const label = at(this.#labels, bot);
    const card = at(this.#overall, bot);
    const totals = this.#totalsOf(card);
    const { interval } = card.points;
    return { bot: label, ...totals, forfeits: this.#forfeits.of(label), interval };
  }

  #pairingOf(bot: number, rival: number): Pairing {
    const { card, distinct } = at(at(this.#against, bot), rival);
    const { points } = card;
    return {
      bot: at(this.#labels, bot),
      against: at(this.#labels, rival),
      ...this.#totalsOf(card),
      ...eloDifference(points.mean, points.wholeSeeds > 1 && !distinct.areRepeats ? points.interval : null),
      distinct: distinct.count,
    };
  }

  #edgeOf(leader: number, runnerUp: number): Edge {
    const names = { leader: at(this.#labels, leader), runnerUp: at(this.#labels, runnerUp) };
    const noClaim = { ...names, pValue: 1, isMoreThanChance: false };
    if (this.#areRepeats(leader, runnerUp)) return { ...noClaim, isFromRepeats: true };
    if (this.#lacksPayoffRange) return { ...noClaim, lacksPayoffRange: true };
    const { bounded, paired } = this.#comparison.between(leader, runnerUp);
    const pValue = this.#range.hasPayoffs || this.#isSequential ? bounded.pValueOf(0) : paired.pValue;
    return { ...names, pValue, isMoreThanChance: pValue < CHANCE };
  }
}

function rivalOf(bot: number, lineUp: readonly number[]): number {
  return lineUp.find((other) => other !== bot) ?? bot;
}
