import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { wilsonInterval } from "../basics/numbers.ts";
import { quoted } from "../basics/english.ts";
import { Random } from "../engine/chance/random.ts";
import { DEFAULT_SEED } from "../engine/definition/input.ts";
import { choose } from "../ranking/rank-number.ts";
import { countAll, sample, sizeOf, type OddsProgress } from "./methods.ts";
import { readQuestion } from "./question.ts";
import { Showdowns } from "./showdowns.ts";

export const USUAL_SAMPLES = 1_000_000;

export interface OddsSettings {
  /** Up to five cards. */
  readonly board?: string;
  /** Cards that nobody can have. */
  readonly dead?: string;
  /** How many deals to try, if there are too many to count. Default: a million. */
  readonly samples?: number;
  /** For the samples. Default: "0". */
  readonly seed?: string;
}

export interface HandOdds {
  readonly wins: number;
  readonly ties: number;
  /** Its share of the pots, from 0 to 1. A tie among n counts as 1/n. */
  readonly equity: number;
  /** The equity's 95% interval, if it was sampled. */
  readonly interval?: readonly [low: number, high: number];
}

export interface Odds {
  readonly exact: boolean;
  /** How many deals, each with its board, were counted or sampled. */
  readonly deals: number;
  readonly hands: readonly HandOdds[];
}

/**
 * How often each of two to ten hold'em hands wins at a showdown. A hand is two cards, `random`, or a range such as
 * `QQ+,AKs`. Every deal that fits is equally likely. Up to 20 million are counted exactly, and more are sampled.
 */
export function odds(hands: readonly string[], settings?: OddsSettings): Odds {
  const steps = oddsInSteps(hands, settings);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same, with a pause now and then for whoever shows its progress. */
export function* oddsInSteps(
  hands: readonly string[],
  { board = "", dead = "", samples = USUAL_SAMPLES, seed = DEFAULT_SEED }: OddsSettings = {},
): Generator<OddsProgress, Odds> {
  if (!Number.isSafeInteger(samples) || samples < 1) {
    throw new ParlourError("bad-argument", `samples is a whole number from 1 up, not ${quoted(samples)}.`);
  }
  const random = Random.seeded(seed, "odds");
  const question = readQuestion(hands, board, dead);
  const showdowns = new Showdowns(hands.length, question.board);
  const total = sizeOf(question, choose(question.deckSize, showdowns.toCome));
  const exact = total !== null;
  let effectiveDeals = null;
  if (exact) yield* countAll(question, showdowns, total);
  else effectiveDeals = yield* sample(question, showdowns, samples, random);
  const { count } = showdowns;
  return {
    exact,
    deals: count,
    hands: hands.map((_, seat) => handOdds(showdowns.resultsOf(seat), count, effectiveDeals)),
  };
}

/** `results` says how often the hand was the one winner, one of two, and so on. `effectiveDeals` is null for an exact count. */
function handOdds(results: readonly number[], deals: number, effectiveDeals: number | null): HandOdds {
  const sumOf = (power: number): number =>
    results.reduce((sum, count, others) => sum + count / (others + 1) ** power, 0);
  const wins = at(results, 0);
  const counts = { wins, ties: sumOf(0) - wins, equity: sumOf(1) / deals };
  if (effectiveDeals === null) return counts;
  const spread = Math.max(0, sumOf(2) - sumOf(1) ** 2 / deals);
  const scale = effectiveDeals / deals;
  return { ...counts, interval: wilsonInterval(scale * sumOf(1), effectiveDeals, scale * spread) };
}
