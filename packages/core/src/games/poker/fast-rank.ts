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

const SLOT_BITS = 18;
/** A hash table of pattern, rank, pattern, rank and so on. Its memory costs nothing until it is written to. */
const REMEMBERED = new Int32Array(2 << SLOT_BITS);

/**
 * The rank, from 1 to 7462, of five to seven different cards given by their `Card.index`.
 * It is made for hot loops, and may not notice a repeated card. `PokerHand` checks its cards.
 */
export function rankOfIndexes(indexes: ArrayLike<number>): number {
  let pattern = 0;
  let suits = NO_SUITS;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? -1;
    pattern += VALUE_KEYS[index] ?? notACard(index);
    suits += SUIT_KEYS[index] ?? 0;
  }
  if (suits & FIVE_OF_A_SUIT) pattern = flushPattern(indexes, (suits & FIVE_OF_A_SUIT) >> 3);

  let slot = (Math.imul(pattern, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 1;
  while (REMEMBERED[slot] !== pattern && REMEMBERED[slot] !== 0) slot = (slot + 2) % REMEMBERED.length;
  const rank = REMEMBERED[slot + 1] ?? 0;
  return rank > 0 ? rank : remember(slot, pattern, indexes);
}

/** Negative, to keep it apart from the same values in mixed suits. Seven cards with a flush hold nothing better. */
function flushPattern(indexes: ArrayLike<number>, suitKey: number): number {
  let pattern = 0;
  for (let held = indexes.length - 1; held >= 0; held--) {
    const index = indexes[held] ?? 0;
    if (SUIT_KEYS[index] === suitKey) pattern -= VALUE_KEYS[index] ?? 0;
  }
  return pattern;
}

function remember(slot: number, pattern: number, indexes: ArrayLike<number>): number {
  const rank = rankNumber(bestFive(Array.from(indexes, (index) => FRESH_CARDS[index] ?? notACard(index))));
  REMEMBERED.set([pattern, rank], slot);
  return rank;
}

function notACard(index: unknown): never {
  throw new ParlourError("bad-card", `A poker card's index is 0 to 51, not ${quoted(index)}.`);
}
