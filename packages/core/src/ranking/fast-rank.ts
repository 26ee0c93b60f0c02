import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { FRESH_CARDS } from "../pieces/card.ts";
import { bestFive } from "./best-five.ts";
import { rankNumber } from "./rank-number.ts";

// A hand's rank depends only on how many cards it has of each value or, in a flush, on that suit's values.
// There are under 80,000 such patterns. Each is ranked by the rules when it is first met, and remembered.

/**
 * Added up, powers of five count each value in a digit of their own. Multiplied by an odd number, they still give each
 * pattern its own 32-bit sum, and that sum is already a good hash.
 */
const VALUE_KEYS = Int32Array.from(FRESH_CARDS, ({ value }) => Math.imul(5 ** (value - 2), 0x9e3779b1));
/** Added up, these count each suit in a hexadecimal digit. From 3, a digit reaches 8 with five cards. */
const SUIT_KEYS = Int32Array.from(FRESH_CARDS, ({ suit }) => 16 ** (suit?.order ?? 0));
export const NO_SUITS = 0x3333;
const FIVE_OF_A_SUIT = 0x8888;

// The speed is that of the processor's cache, so the table is small. A hash's top 16 bits pick a pair of entries, and
// an entry holds the rest of the hash, with the rank in 13 bits below it.
const RANK_BITS = 13;
const PAIRS = new Int32Array(2 << 16);
/** The few patterns that found their pair full. */
const OVERFLOW = new Map<number, number>();

// These three are constants, not declarations, because V8 then inlines them with no check that they are unchanged.
export const valueKey = (index: number): number => VALUE_KEYS[index] ?? notACard(index);
export const suitKey = (index: number): number => SUIT_KEYS[index] ?? 0;
/** The entry's rank if it is for this hash, and otherwise 0. A mask does the choosing, since a branch would be a guess. */
const rankIn = (entry: number, hash: number): number => {
  const rest = (PAIRS[entry] ?? 0) ^ (hash << RANK_BITS);
  return rest & (((rest >>> RANK_BITS) - 1) >> 31);
};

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
  let hash = (valueKey(a) + valueKey(b) + valueKey(c) + valueKey(d) + valueKey(e)) | 0;
  let suits = (NO_SUITS + suitKey(a) + suitKey(b) + suitKey(c) + suitKey(d) + suitKey(e)) | 0;
  for (let held = 5; held < indexes.length; held++) {
    const index = indexes[held] ?? -1;
    hash = (hash + valueKey(index)) | 0;
    suits = (suits + suitKey(index)) | 0;
  }
  return rankOfKeys(hash, suits, indexes);
}

/** The same from the cards' keys, added up. Hands that share a board can share most of that sum. */
export const rankOfKeys = (values: number, suits: number, indexes: ArrayLike<number>): number => {
  const hash = suits & FIVE_OF_A_SUIT ? flushHash(indexes, (suits & FIVE_OF_A_SUIT) >> 3) : values;
  const pair = (hash >>> 16) << 1;
  const rank = rankIn(pair, hash) | rankIn(pair + 1, hash);
  return rank > 0 ? rank : (OVERFLOW.get(hash) ?? remember(hash, pair, indexes));
};

/** Negated, to keep it apart from the same values in mixed suits. Seven cards with a flush hold nothing better. */
function flushHash(indexes: ArrayLike<number>, flushKey: number): number {
  let hash = 0;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? 0;
    if (suitKey(index) === flushKey) hash = (hash - valueKey(index)) | 0;
  }
  return hash;
}

function remember(hash: number, pair: number, indexes: ArrayLike<number>): number {
  const rank = rankNumber(bestFive(Array.from(indexes, (index) => FRESH_CARDS[index] ?? notACard(index))));
  const free = [pair, pair + 1].find((entry) => PAIRS[entry] === 0);
  if (free === undefined) OVERFLOW.set(hash, rank);
  else PAIRS[free] = (hash << RANK_BITS) | rank;
  return rank;
}

function refuseCount({ length }: ArrayLike<number>): never {
  throw new ParlourError("bad-hand", `A poker hand has five to seven cards, not ${length}.`);
}

function notACard(index: unknown): never {
  throw new ParlourError("bad-card", `A poker card's index is 0 to 51, not ${quoted(index)}.`);
}
