import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { FRESH_CARDS } from "../pieces/card.ts";
import { bestFive } from "./best-five.ts";
import { BAND_KEY_BITS, bandKey, fillShares, HIGH, LOW, MIDDLE, PATTERNS } from "./patterns.ts";
import { rankNumber } from "./rank-number.ts";

// A hand's rank depends only on how many cards it has of each value or, in a flush, on that suit's values.
// There are under 80,000 such patterns. Each is ranked by the rules when it is first met, and remembered.

// A card has two keys, which are added up over a hand. One holds the keys of two bands of values. The other holds the
// third, above a hexadecimal digit for each suit. From 3, such a digit reaches 8 with five cards.
const SUIT_BITS = 16;
const VALUE_KEYS = Int32Array.from(
  FRESH_CARDS,
  ({ value }) => (bandKey(HIGH, value - 2) << BAND_KEY_BITS) | bandKey(MIDDLE, value - 2),
);
const SUIT_KEYS = Int32Array.from(
  FRESH_CARDS,
  ({ value, suit }) => (bandKey(LOW, value - 2) << SUIT_BITS) | (16 ** (suit?.order ?? 0)),
);
export const NO_SUITS = 0x3333;
const FIVE_OF_A_SUIT = 0x8888;

const BAND_KEYS = 1 << BAND_KEY_BITS;
const LOW_SHARES = new Int32Array(BAND_KEYS);
const MIDDLE_SHARES = new Int32Array(BAND_KEYS);
const HIGH_SHARES = new Int32Array(BAND_KEYS);
/** By pattern, and then by the values of a flush. The speed is that of the processor's cache, so the table is small. */
const RANKS = new Uint16Array(PATTERNS + 2 ** 13);

// These three are constants, not declarations, because V8 then inlines them with no check that they are unchanged.
export const valueKey = (index: number): number => VALUE_KEYS[index] ?? notACard(index);
export const suitKey = (index: number): number => SUIT_KEYS[index] ?? 0;
const patternOf = (values: number, suits: number): number =>
  (LOW_SHARES[suits >> SUIT_BITS] ?? 0) +
  (MIDDLE_SHARES[values & (BAND_KEYS - 1)] ?? 0) +
  (HIGH_SHARES[values >> BAND_KEY_BITS] ?? 0);

/**
 * The rank, from 1 to 7462, of five to seven different cards given by their `Card.index`.
 * It is made for hot loops, and may not notice a repeated card. `PokerHand` checks its cards.
 */
export function rankOfIndexes(indexes: ArrayLike<number>): number {
  // Five cards are written out, which is twice as fast as a loop over them.
  const a = indexes[0] ?? refuseCount(indexes);
  const b = indexes[1] ?? refuseCount(indexes);
  const c = indexes[2] ?? refuseCount(indexes);
  const d = indexes[3] ?? refuseCount(indexes);
  const e = indexes[4] ?? refuseCount(indexes);
  if (indexes.length > 7) refuseCount(indexes);
  let values = (valueKey(a) + valueKey(b) + valueKey(c) + valueKey(d) + valueKey(e)) | 0;
  let suits = (NO_SUITS + suitKey(a) + suitKey(b) + suitKey(c) + suitKey(d) + suitKey(e)) | 0;
  for (let held = 5; held < indexes.length; held++) {
    const index = indexes[held] ?? -1;
    values = (values + valueKey(index)) | 0;
    suits = (suits + suitKey(index)) | 0;
  }
  return rankOfKeys(values, suits, indexes);
}

/** The same from the cards' keys, added up. Hands that share a board can share most of that sum. */
export const rankOfKeys = (values: number, suits: number, indexes: ArrayLike<number>): number => {
  const entry =
    suits & FIVE_OF_A_SUIT ? flushEntry(indexes, (suits & FIVE_OF_A_SUIT) >> 3) : patternOf(values, suits);
  const rank = RANKS[entry] ?? 0;
  return rank > 0 ? rank : remember(entry, indexes);
};

/** Seven cards with a flush hold nothing better. */
function flushEntry(indexes: ArrayLike<number>, suitDigit: number): number {
  let values = 0;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? 0;
    if (suitKey(index) & suitDigit) values |= 1 << (index % 13);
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
