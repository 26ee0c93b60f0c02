import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import type { Random } from "../engine/chance/random.ts";
import { Deals } from "./deals.ts";
import { drawFrom } from "./drawing.ts";
import { leftEmpty, type Question } from "./question.ts";
import type { Showdowns } from "./showdowns.ts";

// The two ways to answer a question of odds: count every deal, or sample some.

/** Deals and boards together. */
const MOST_COUNTED = 20_000_000;
/** Ranges that mostly clash can take for ever to count, however few deals fit. */
const MOST_TRIES_TO_COUNT = 100_000_000;
const MOST_MISSES_IN_A_ROW = 1_000_000;
/** A few milliseconds of work. */
const STEP = 50_000;

export interface OddsProgress {
  readonly done: number;
  readonly total: number;
}

/** How many deals and boards there are together, or null if they are too many to count. */
export function sizeOf({ contenders, gone }: Question, boards: number): number | null {
  const deals = new Deals(
    contenders.map(({ holdings }) => holdings),
    gone,
  );
  let size = 0;
  while (size <= MOST_COUNTED && deals.advance(MOST_TRIES_TO_COUNT)) size += boards;
  if (size > MOST_COUNTED || deals.tries > MOST_TRIES_TO_COUNT) return null;
  if (size === 0) throw leftEmpty(at(contenders, deals.furthest));
  return size;
}

export function* countAll(
  { contenders, gone }: Question,
  showdowns: Showdowns,
  total: number,
): Generator<OddsProgress, void> {
  const deals = new Deals(
    contenders.map(({ holdings }) => holdings),
    gone,
  );
  let told = 0;
  while (deals.advance()) {
    deals.holdings.forEach((cards, place) => {
      showdowns.hold(at(contenders, place).seat, cards[0], cards[1]);
    });
    showdowns.runOut(showdowns.toCome > 0 ? deals.deck : []);
    if (showdowns.count - told >= STEP) yield { done: (told = showdowns.count), total };
  }
}

/** Returns how many independent deals the sample is worth, which is less than `total` if some counted more than once. */
export function* sample(
  { contenders, gone }: Question,
  showdowns: Showdowns,
  total: number,
  random: Random,
): Generator<OddsProgress, number> {
  // Any deal of the ranges leaves the random hands as many ways to be dealt, so they can simply be drawn afterwards.
  const ranged = contenders.filter(({ isRandom }) => !isRandom);
  const deals = new Deals(
    ranged.map(({ holdings }) => holdings),
    gone,
  );
  const toDraw = 2 * (contenders.length - ranged.length) + showdowns.toCome;
  const draw = drawFrom(deals, random.fork(0));
  let misses = 0;
  let sumOfSquares = 0;
  for (let tries = 1; showdowns.count < total; tries++) {
    if (tries % STEP === 0) yield { done: showdowns.count, total };
    const times = Math.min(draw(random), total - showdowns.count);
    misses = times > 0 ? 0 : misses + 1;
    if (misses > MOST_MISSES_IN_A_ROW) throw tooCrowded(ranged[deals.furthest]?.name);
    sumOfSquares += times ** 2;
    for (let time = 0; time < times; time++) {
      const cards = deals.drawCards(toDraw, random);
      contenders.forEach(({ seat }, place) => {
        const holding = deals.holdings[place];
        showdowns.hold(seat, holding?.[0] ?? cards.pop() ?? 0, holding?.[1] ?? cards.pop() ?? 0);
      });
      showdowns.runOut(cards);
    }
  }
  // Kish's effective sample size.
  return total ** 2 / sumOfSquares;
}

function tooCrowded(neverDealt: string | undefined): ParlourError {
  const problem = neverDealt
    ? `${neverDealt} is left empty, or nearly, by the other cards`
    : "The ranges need the same few cards";
  return new ParlourError("bad-hand", `${problem}: a million tries in a row gave no deal that fits.`);
}
