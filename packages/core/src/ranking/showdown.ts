import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { nameOfValue, pluralOfValue } from "../pieces/card.ts";
import { CATEGORIES, type PokerCategory } from "./categories.ts";
import type { PokerHand } from "./poker-hand.ts";

export interface Showdown {
  /** The indexes of the best hands: more than one if they are equal. */
  readonly winners: readonly number[];
  /** What put them ahead of the next best, such as "the kicker, king over queen". Null if no hand is beaten. */
  readonly decidedBy: string | null;
}

/** A part of a hand, and how many of the best five cards it takes. */
type Part = readonly [name: string, cards: number];

const RUN: Part[] = [["top card", 1]];
const SINGLES = ["highest", "second", "third", "fourth", "fifth"].map((nth): Part => [`${nth} card`, 1]);
const KICKERS = ["kicker", "second kicker", "third kicker"].map((name): Part => [name, 1]);

const PARTS: Record<PokerCategory, readonly Part[]> = {
  "royal-flush": RUN,
  "straight-flush": RUN,
  "four-of-a-kind": [["four of a kind", 4], ...KICKERS],
  "full-house": [
    ["three of a kind", 3],
    ["pair", 2],
  ],
  flush: SINGLES,
  straight: RUN,
  "three-of-a-kind": [["three of a kind", 3], ...KICKERS],
  "two-pair": [["top pair", 2], ["second pair", 2], ...KICKERS],
  pair: [["pair", 2], ...KICKERS],
  "high-card": SINGLES,
};

export function showdown(hands: readonly PokerHand[]): Showdown {
  const [best, ...others] = hands.toSorted((one, other) => other.compare(one));
  if (!best) throw new ParlourError("bad-hand", "A showdown needs at least one hand.");
  const runnerUp = others.find((hand) => hand.compare(best) < 0);
  return {
    winners: hands.flatMap((hand, index) => (hand.compare(best) === 0 ? index : [])),
    decidedBy: runnerUp ? difference(best, runnerUp) : null,
  };
}

function difference(winner: PokerHand, loser: PokerHand): string {
  if (winner.category !== loser.category) {
    return `the category, ${CATEGORIES[winner.category].name} over ${CATEGORIES[loser.category].name}`;
  }
  const [won, lost] = [winner.best, loser.best];
  const index = won.findIndex((card, place) => card.value !== at(lost, place).value);
  const partOfEachCard = PARTS[winner.category].flatMap((part) => Array<Part>(part[1]).fill(part));
  const [name, cards] = at(partOfEachCard, index);
  const say = cards > 1 ? pluralOfValue : nameOfValue;
  return `the ${name}, ${say(at(won, index).value)} over ${say(at(lost, index).value)}`;
}
