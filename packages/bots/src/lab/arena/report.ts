import type { GameRecord } from "@parlour/core";
import type { Forfeits } from "../forfeits.ts";
import type { Payoff } from "../payoffs.ts";
import type { EloDifference } from "../statistics/elo.ts";
import type { Interval } from "../statistics/intervals.ts";
import type { Score } from "./score-card.ts";
import type { Sprt } from "./sequential-test.ts";

/** It has the fields of `Payoff` where the game has payoffs, as a `Pairing` does. */
export interface Standing extends Score, Partial<Payoff> {
  /** The strategy's name, numbered if an earlier bot has it too. */
  readonly bot: string;
  readonly forfeits: number;
  /** The score's 95% interval, taken over seeds. */
  readonly interval: Interval;
}

export interface Pairing extends Score, EloDifference, Partial<Payoff> {
  readonly bot: string;
  readonly against: string;
  /** How many different games the two played, counted up to 10,000. */
  readonly distinct: number;
}

/** The leader beside the runner-up, compared seed by seed. */
export interface Edge {
  readonly leader: string;
  readonly runnerUp: string;
  /** How often two equal bots would be this far apart. With payoffs or a sequential test, at most how often. */
  readonly pValue: number;
  /** Whether that is less than 1 time in 20. */
  readonly isMoreThanChance: boolean;
  /** There if every seed gave the two the same games. Those are no evidence, so `pValue` is 1. */
  readonly isFromRepeats?: true;
  /** There if the game has payoffs, and it isn't known how big they can be. Nothing is claimed, so `pValue` is 1. */
  readonly lacksPayoffRange?: true;
}

/** The first of the shortest games that a bot lost. */
export interface ShortestLoss {
  readonly bot: string;
  /** Which of the arena's games it was, counting from 1. */
  readonly number: number;
  readonly record: GameRecord;
}

export interface ArenaReport {
  /** Best first: by payoff where there is one, and otherwise by score. */
  readonly standings: readonly Standing[];
  /** The cross table: each bot's results against each other one. Empty for a solo game. */
  readonly pairings: readonly Pairing[];
  /** Null if there is only one bot. */
  readonly edge: Edge | null;
  readonly forfeits: readonly Forfeits[];
  /** For each bot that lost a game. */
  readonly shortestLosses: readonly ShortestLoss[];
  /** There if a sequential test was asked for. */
  readonly sprt?: Sprt;
}
