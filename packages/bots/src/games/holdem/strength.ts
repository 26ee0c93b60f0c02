import { range, rankOfIndexes } from "@parlour/core";

export const CARDS = 52;
const VALUES = 13;
const RANKS = 7462;

/** The 1,326 pairs of cards that a seat can hold, by their indexes, the lower first. */
export const HOLDINGS = range(CARDS).flatMap((high) => range(high).map((low) => [low, high] as const));

/** The index in `HOLDINGS` of two different cards. */
export function holdingOf(one: number, other: number): number {
  const high = Math.max(one, other);
  return (high * (high - 1)) / 2 + Math.min(one, other);
}

/** For each holding, the share of the others that it beats as things stand: 0 to 1, or -1 if the board has one of its cards. */
export type Strengths = Float32Array;

/** A formula in the spirit of how often two cards beat any other two. Only the order that it gives them matters. */
function startingValueOf([one, other]: readonly [number, number]): number {
  const [low, high] = [Math.min(one % VALUES, other % VALUES), Math.max(one % VALUES, other % VALUES)];
  if (low === high) return 540 + 26 * high;
  const isSuited = Math.floor(one / VALUES) === Math.floor(other / VALUES);
  return 290 + 19 * high + 11 * low + (isSuited ? 35 : 0) + 4 * Math.max(0, 4 - (high - low));
}

/** Turns scores from 1 to `RANKS`, of which 1 is the best and 0 is no score, into strengths. */
function strengthsFrom(scores: readonly number[]): Strengths {
  const atLeastAsGood = new Uint16Array(RANKS + 1);
  for (const score of scores) if (score > 0) atLeastAsGood[score] = (atLeastAsGood[score] ?? 0) + 1;
  let total = 0;
  for (let score = 1; score <= RANKS; score++) atLeastAsGood[score] = total += atLeastAsGood[score] ?? 0;
  const strengths = new Float32Array(scores.length);
  scores.forEach((score, holding) => {
    const [better, notWorse] = [atLeastAsGood[score - 1] ?? 0, atLeastAsGood[score] ?? 0];
    strengths[holding] = score > 0 ? 1 - (better + notWorse) / 2 / total : -1;
  });
  return strengths;
}

function rankAll(board: readonly number[]): number[] {
  if (board.length < 3) return HOLDINGS.map((holding) => 1000 - startingValueOf(holding));
  const isOnBoard = range(CARDS).map((card) => board.includes(card));
  const hand = [0, 0, ...board];
  return HOLDINGS.map((holding) => {
    hand[0] = holding[0];
    hand[1] = holding[1];
    return isOnBoard[holding[0]] || isOnBoard[holding[1]] ? 0 : rankOfIndexes(hand);
  });
}

/** By the size of the board, the last one asked for: every decision in a hand asks for the same few. */
const latest = new Map<number, { board: string; strengths: Strengths }>();

export function strengthsOn(board: readonly number[]): Strengths {
  const known = latest.get(board.length);
  if (known?.board === board.join()) return known.strengths;
  const strengths = strengthsFrom(rankAll(board));
  latest.set(board.length, { board: board.join(), strengths });
  return strengths;
}

/** A holding with a card that nobody knows is the weakest of all. */
export function strengthOf(hole: readonly number[], board: readonly number[]): number {
  const [one, other] = hole;
  return one === undefined || other === undefined ? 0 : (strengthsOn(board)[holdingOf(one, other)] ?? 0);
}
