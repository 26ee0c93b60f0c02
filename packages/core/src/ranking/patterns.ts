import { choose } from "./rank-number.ts";

// A pattern is how many cards a hand has of each value. This file numbers them all, with few gaps, in three look-ups.
//
// Write a hand as a star for each card, from the twos up, with a bar after each value. The places of the 13 bars are a
// combination, whose number is a sum with a term for each bar. A term depends only on the cards up to its value, so the
// terms of a band of values add up to a share that can be looked up by the cards in the band and the count below it.

const MOST_CARDS = 7;
const MOST_OF_A_VALUE = 4;
/** 7 stars and 13 bars can be written in this many ways. */
export const PATTERNS = 77_520;

/** Values count from 0 here, for the two. */
interface Band {
  readonly lowest: number;
  readonly width: number;
}

export const LOW: Band = { lowest: 0, width: 5 };
export const MIDDLE: Band = { lowest: 5, width: 4 };
export const HIGH: Band = { lowest: 9, width: 4 };
/** The widest key is for four values, with up to seven cards below them. */
export const BAND_KEYS = 5 ** 4 * (MOST_CARDS + 1);

/** Added up over a hand, these give its key for a band. In base 5, that has a digit for each value, and then the count below. */
export function bandKey({ lowest, width }: Band, value: number): number {
  if (value < lowest) return 5 ** width;
  return value < lowest + width ? 5 ** (value - lowest) : 0;
}

/** Fills in a band's share of the pattern's number, for each key. */
export function fillShares(shares: Int32Array, band: Band): void {
  function extend(value: number, cards: number, key: number, share: number): void {
    if (value === band.lowest + band.width) shares[key] = share;
    else {
      for (let count = 0; count <= Math.min(MOST_OF_A_VALUE, MOST_CARDS - cards); count++) {
        const term = choose(cards + count + value, value + 1);
        extend(value + 1, cards + count, key + count * bandKey(band, value), share + term);
      }
    }
  }
  const mostBelow = band.lowest === 0 ? 0 : MOST_CARDS;
  for (let below = 0; below <= mostBelow; below++) extend(band.lowest, below, below * bandKey(band, -1), 0);
}
