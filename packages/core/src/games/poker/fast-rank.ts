import { ParlourError } from "../../engine/errors.ts";
import { quoted } from "../../engine/phrases.ts";
import { FRESH_CARDS } from "../../pieces/card.ts";
import { bestFive } from "./best-five.ts";
import { rankNumber } from "./rank-number.ts";

// A hand's rank depends only on how many cards it has of each value or, in a flush, on that suit's values.
// There are under 80,000 such patterns. Each is ranked by the rules when it is first met, and remembered.

/** Added up, these count each value in a digit of base five. */
const VALUE_KEYS = Int32Array.from(FRESH_CARDS, ({ value }) => 5 ** (value - 2));
/** Added up, these count each suit in a hexadecimal digit. From 3, a digit reaches 8 with five cards. */
const SUIT_KEYS = Int32Array.from(FRESH_CARDS, ({ suit }) => 16 ** (suit?.order ?? 0));
const NO_SUITS = 0x3333;
const FIVE_OF_A_SUIT = 0x8888;

// The speed is that of the processor's cache, so the table is small: 65,536 pairs of entries. A pattern's hash, which
// is one-to-one, picks a pair by its top 16 bits. An entry holds the hash's low bits, and the rank in 13 bits below them.
const RANK_BITS = 13;
const PAIRS = new Int32Array(2 << 16);
/** The few patterns that found their pair full. */
const OVERFLOW = new Map<number, number>();

/**
 * The rank, from 1 to 7462, of five to seven different cards given by their `Card.index`.
 * It is made for hot loops, and may not notice a repeated card. `PokerHand` checks its cards.
 */
export function rankOfIndexes(indexes: ArrayLike<number>): number {
  // Five cards are written out, which is twice as fast as a loop over them.
  const a = indexes[0] ?? -1;
  const b = indexes[1] ?? -1;
  const c = indexes[2] ?? -1;
  const d = indexes[3] ?? -1;
  const e = indexes[4] ?? -1;
  let pattern = valueKey(a) + valueKey(b) + valueKey(c) + valueKey(d) + valueKey(e);
  let suits = NO_SUITS + suitKey(a) + suitKey(b) + suitKey(c) + suitKey(d) + suitKey(e);
  for (let held = 5; held < indexes.length; held++) {
    const index = indexes[held] ?? -1;
    pattern += valueKey(index);
    suits += suitKey(index);
  }
  if (suits & FIVE_OF_A_SUIT && !Number.isNaN(pattern))
    pattern = flushPattern(indexes, (suits & FIVE_OF_A_SUIT) >> 3);

  const hash = Math.imul(pattern, 0x9e3779b1);
  const pair = (hash >>> 16) << 1;
  const tag = hash << RANK_BITS;
  const first = (PAIRS[pair] ?? 0) ^ tag;
  const second = (PAIRS[pair + 1] ?? 0) ^ tag;
  // Only the entry with this tag has nothing left above its rank. Choosing by arithmetic spares a branch.
  const rank = first * Number(first >>> RANK_BITS === 0) + second * Number(second >>> RANK_BITS === 0);
  return rank > 0 ? rank : (OVERFLOW.get(hash) ?? remember(hash, indexes));
}

/** What isn't a card spoils the sum, so that the hand is never found, and is checked in full. */
function valueKey(index: number): number {
  return VALUE_KEYS[index] ?? NaN;
}

function suitKey(index: number): number {
  return SUIT_KEYS[index] ?? 0;
}

/** Negative, to keep it apart from the same values in mixed suits. Seven cards with a flush hold nothing better. */
function flushPattern(indexes: ArrayLike<number>, flushKey: number): number {
  let pattern = 0;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? 0;
    if (suitKey(index) === flushKey) pattern -= valueKey(index);
  }
  return pattern;
}

function remember(hash: number, indexes: ArrayLike<number>): number {
  const rank = rankNumber(bestFive(Array.from(indexes, (index) => FRESH_CARDS[index] ?? notACard(index))));
  const pair = (hash >>> 16) << 1;
  const free = [pair, pair + 1].find((entry) => PAIRS[entry] === 0);
  if (free === undefined) OVERFLOW.set(hash, rank);
  else PAIRS[free] = (hash << RANK_BITS) | rank;
  return rank;
}

function notACard(index: unknown): never {
  throw new ParlourError("bad-card", `A poker card's index is 0 to 51, not ${quoted(index)}.`);
}
