import { valueOfCode } from "../pieces/codes.ts";
import type { Ranking } from "./poker-hand.ts";

// What every language needs to know of a hand among others.

/** The first of the best. There must be at least one. */
export function bestOf(hands: readonly Ranking[]): Ranking {
  return hands.reduce((leader, hand) => (hand.rank < leader.rank ? hand : leader));
}

/** The values of a hand's best five, and as many of them as it takes to tell it from each of its `rivals`. */
export function valuesToTell(
  hand: Ranking,
  rivals: readonly Ranking[],
): { values: number[]; told: number[] } {
  const values = valuesOf(hand);
  const deciding = rivals
    .filter(({ category }) => category === hand.category)
    .map((rival) => valuesOf(rival).findIndex((value, place) => value !== values[place]));
  return { values, told: values.slice(0, Math.max(0, ...deciding) + 1) };
}

function valuesOf({ best }: Ranking): number[] {
  return best.map(valueOfCode);
}
