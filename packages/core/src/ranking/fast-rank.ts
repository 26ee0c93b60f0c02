import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { FRESH_CARDS } from "../pieces/card.ts";
import { bestFive } from "./best-five.ts";
import { BAND_KEYS, bandKey, fillShares, HIGH, LOW, MIDDLE, PATTERNS } from "./patterns.ts";
import { rankNumber } from "./rank-number.ts";

// A hand's rank depends only on how many cards it has of each value or, in a flush, on that suit's values.
// There are under 80,000 such patterns. Each is ranked by the rules when it is first met, and remembered.

// A card has two keys, which are added up over a hand. One holds the keys of two bands of values. The other holds the
// third, above a hexadecimal digit for each suit. From 3, such a digit reaches 8 with five cards.
const HALF = 16;
const VALUE_KEYS = Int32Array.from(
  FRESH_CARDS,
  ({ value }) => (bandKey(HIGH, value - 2) << HALF) | bandKey(MIDDLE, value - 2),
);
const SUIT_KEYS = Int32Array.from(
  FRESH_CARDS,
  ({ value, suit }) => (bandKey(LOW, value - 2) << HALF) | (16 ** (suit?.order ?? 0)),
);
const NO_SUITS = 0x3333;
const FIVE_OF_A_SUIT = 0x8888;

const LOW_SHARES = new Int32Array(BAND_KEYS);
const MIDDLE_SHARES = new Int32Array(BAND_KEYS);
const HIGH_SHARES = new Int32Array(BAND_KEYS);
/** By pattern, and then by the values of a flush. The speed is that of the processor's cache, so the table is small. */
const RANKS = new Uint16Array(PATTERNS + 2 ** 13);

// V8 inlines a function with no check that it is unchanged only if it is a constant, and neither exported nor imported.
const valueKey = (index: number): number => VALUE_KEYS[index] ?? notACard(index);
const suitKey = (index: number): number => SUIT_KEYS[index] ?? 0;
const patternOf = (values: number, suits: number): number =>
  (LOW_SHARES[suits >> HALF] ?? 0) +
  (MIDDLE_SHARES[values & ((1 << HALF) - 1)] ?? 0) +
  (HIGH_SHARES[values >> HALF] ?? 0);
/** 0 for a flush, or a pattern not met yet. Those are left to others, so that this stays small enough to inline. */
const knownRank = (values: number, suits: number): number =>
  suits & FIVE_OF_A_SUIT ? 0 : (RANKS[patternOf(values, suits)] ?? 0);

/**
 * The rank, from 1 to 7462, of five to seven different cards given by their `Card.index`.
 * It is made for hot loops, and may not notice a repeated card. `PokerHand` checks its cards.
 */
export function rankOfIndexes(indexes: ArrayLike<number>): number {
  // The cards are written out, which is twice as fast as a loop over them.
  const a = indexes[0] ?? refuseCount(indexes);
  const b = indexes[1] ?? refuseCount(indexes);
  const c = indexes[2] ?? refuseCount(indexes);
  const d = indexes[3] ?? refuseCount(indexes);
  const e = indexes[4] ?? refuseCount(indexes);
  if (indexes.length > 7) refuseCount(indexes);
  let values = (valueKey(a) + valueKey(b) + valueKey(c) + valueKey(d) + valueKey(e)) | 0;
  let suits = (NO_SUITS + suitKey(a) + suitKey(b) + suitKey(c) + suitKey(d) + suitKey(e)) | 0;
  if (indexes.length > 5) {
    const f = indexes[5] ?? -1;
    values = (values + valueKey(f)) | 0;
    suits = (suits + suitKey(f)) | 0;
  }
  if (indexes.length > 6) {
    const g = indexes[6] ?? -1;
    values = (values + valueKey(g)) | 0;
    suits = (suits + suitKey(g)) | 0;
  }
  return knownRank(values, suits) || lookFurther(values, suits, indexes);
}

/** For a loop that shares the sums between hands, adding from 0 and `NO_SUITS`. It should copy these into constants. */
export const cardKeys = { NO_SUITS, valueKey, suitKey, knownRank };

function lookFurther(values: number, suits: number, indexes: ArrayLike<number>): number {
  const entry =
    suits & FIVE_OF_A_SUIT ? flushEntry(indexes, (suits & FIVE_OF_A_SUIT) >> 3) : patternOf(values, suits);
  const rank = RANKS[entry] ?? 0;
  return rank > 0 ? rank : remember(entry, indexes);
}

/** Seven cards with a flush hold nothing better. */
function flushEntry(indexes: ArrayLike<number>, suitDigit: number): number {
  let values = 0;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? 0;
    // A branch here would be a guess.
    values |= +((suitKey(index) & suitDigit) !== 0) << (index % 13);
  }
  return PATTERNS + values;
}

function remember(entry: number, indexes: ArrayLike<number>): number {
  const rank = rankNumber(bestFive(Array.from(indexes, (index) => FRESH_CARDS[index] ?? notACard(index))));
  // Entry 0 is for no cards. Hands come to it until the shares are filled in, which spares a program that ranks none.
  if (entry > 0) RANKS[entry] = rank;
  else {
    fillShares(LOW_SHARES, LOW);
    fillShares(MIDDLE_SHARES, MIDDLE);
    fillShares(HIGH_SHARES, HIGH);
  }
  return rank;
}

function refuseCount({ length }: ArrayLike<number>): never {
  throw new ParlourError("bad-hand", `A poker hand has five to seven cards, not ${length}.`);
}

function notACard(index: unknown): never {
  throw new ParlourError("bad-card", `A poker card's index is 0 to 51, not ${quoted(index)}.`);
}
