import type { GameRecord, GameTypes } from "@parlour/core";
import type { Situation } from "../building/questions.ts";

/** How many of a bot's costliest decisions are reported. */
export const MOST_MISTAKES = 5;
/** Anything less is rounding. */
export const LEAST_COST = 1e-7;

/** A decision that a perfect rival profits from. */
export interface CostlyDecision<T extends GameTypes = GameTypes> extends Situation<T> {
  /** What the bot does there, as a probability for each move that it makes. */
  readonly policy: Readonly<Record<string, number>>;
  readonly better: Readonly<Record<string, number>>;
  /** What it adds to the exploitability. */
  readonly cost: number;
}

export interface Grade<T extends GameTypes = GameTypes> {
  readonly bot: string;
  /** What a perfect rival who knows the bot gains in a game, as a mean of the two seats. It is 0 for an equilibrium. */
  readonly exploitability: number;
  /** False if the bot's probabilities were estimated from samples, which can make it look a little worse than it is. */
  readonly exact: boolean;
  /** The bot's own result in a game against that rival, in the first seat and in the second. */
  readonly results: readonly number[];
  /** Costliest first. */
  readonly worst: readonly CostlyDecision<T>[];
  /** The shortest game that it can lose to that rival, where the game has neither secrets nor chance. */
  readonly shortestLoss?: GameRecord<T>;
}

/** How a bot does in one seat. */
export interface SeatGrade {
  /** What a perfect rival gains. */
  readonly conceded: number;
  readonly worst: readonly CostlyDecision[];
  /** Its moves. */
  readonly shortestLoss?: readonly string[];
}
