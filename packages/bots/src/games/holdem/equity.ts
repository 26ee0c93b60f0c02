import { at, rankOfIndexes, type Random } from "@parlour/core";
import type { Range } from "./ranges.ts";
import { CARDS, HOLDINGS } from "./strength.ts";

// Right to about six points in a hundred, which is less than the doubt in the ranges.
const DEALS = 300;

/** The share of the pot that `hole` would take at a showdown against these ranges. */
export function equityAgainst(
  ranges: readonly Range[],
  hole: readonly number[],
  board: readonly number[],
  random: Random,
  deals = DEALS,
): number {
  const drawers = ranges.map((range) => drawerFor(range, random));
  /** For each card, the last deal that used it. */
  const usedIn = new Int32Array(CARDS);
  const seven = [...hole, ...board];
  const rivals = ranges.map((): readonly number[] => []);
  let taken = 0;
  for (let deal = 1; deal <= deals; deal++) {
    for (const card of hole) usedIn[card] = deal;
    for (const card of board) usedIn[card] = deal;
    let rival = 0;
    for (const draw of drawers) {
      let cards = draw();
      while (usedIn[cards[0]] === deal || usedIn[cards[1]] === deal) cards = draw();
      usedIn[cards[0]] = usedIn[cards[1]] = deal;
      rivals[rival++] = cards;
    }
    for (let place = 2 + board.length; place < 7; place++) {
      let card = random.int(CARDS);
      while (usedIn[card] === deal) card = random.int(CARDS);
      usedIn[card] = deal;
      seven[place] = card;
    }
    taken += shareOf(hole, rivals, seven);
  }
  return taken / deals;
}

/** `seven` holds the board after two places for a seat's own cards. */
function shareOf(hole: readonly number[], rivals: readonly (readonly number[])[], seven: number[]): number {
  const own = rankWith(hole, seven);
  let sharers = 1;
  for (const cards of rivals) {
    const rank = rankWith(cards, seven);
    if (rank < own) return 0;
    if (rank === own) sharers++;
  }
  return 1 / sharers;
}

function rankWith(cards: readonly number[], seven: number[]): number {
  seven[0] = cards[0] ?? -1;
  seven[1] = cards[1] ?? -1;
  return rankOfIndexes(seven);
}

/** Draws holdings in proportion to how well they fit. */
function drawerFor(range: Range, random: Random): () => readonly [number, number] {
  const upTo = new Float64Array(range.length);
  let total = 0;
  for (let holding = 0; holding < range.length; holding++) upTo[holding] = total += range[holding] ?? 0;
  return () => {
    const mark = random.float() * total;
    // A binary search with no branch, since the processor would guess wrong half of the time.
    let low = 0;
    for (let left = range.length; left > 1; left -= left >> 1)
      low += (left >> 1) * Number((upTo[low + (left >> 1) - 1] ?? 0) <= mark);
    return HOLDINGS[low] ?? at(HOLDINGS, low);
  };
}
