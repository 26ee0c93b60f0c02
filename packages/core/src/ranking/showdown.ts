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

/** What put one hand ahead of another, as data: their categories, or the values in the first part that differs. */
export type Decider =
  | { readonly part: "category"; readonly winner: PokerCategory; readonly loser: PokerCategory }
  | { readonly part: PartName; readonly cards: number; readonly winner: number; readonly loser: number };

const ORDINALS = ["highest", "second", "third", "fourth", "fifth"] as const;
const KICKER_NAMES = ["kicker", "second kicker", "third kicker"] as const;

type PartName =
  | `${(typeof ORDINALS)[number] | "top"} card`
  | (typeof KICKER_NAMES)[number]
  | `${"three" | "four"} of a kind`
  | `${"" | "top " | "second "}pair`;

/** A part of a hand, and how many of the best five cards it takes. */
type Part = readonly [name: PartName, cards: number];

const RUN: Part[] = [["top card", 1]];
const SINGLES = ORDINALS.map((nth): Part => [`${nth} card`, 1]);
const KICKERS = KICKER_NAMES.map((name): Part => [name, 1]);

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
  if (hands.length === 0) throw new ParlourError("bad-hand", "A showdown needs at least one hand.");
  const decider = deciderOf(hands);
  const best = hands.reduce((leader, hand) => (hand.compare(leader) > 0 ? hand : leader));
  return {
    winners: hands.flatMap((hand, index) => (hand.compare(best) === 0 ? index : [])),
    decidedBy: decider && describeDecider(decider),
  };
}

/** What puts the best of the hands ahead of the next best. Null if none is beaten. */
export function deciderOf(hands: readonly PokerHand[]): Decider | null {
  const [winner, ...others] = hands.toSorted((one, other) => other.compare(one));
  const loser = winner && others.find((hand) => hand.compare(winner) < 0);
  if (!loser) return null;
  if (winner.category !== loser.category)
    return { part: "category", winner: winner.category, loser: loser.category };
  const [won, lost] = [winner.best, loser.best];
  const index = won.findIndex((card, place) => card.value !== at(lost, place).value);
  const partOfEachCard = PARTS[winner.category].flatMap((part) => Array<Part>(part[1]).fill(part));
  const [part, cards] = at(partOfEachCard, index);
  return { part, cards, winner: at(won, index).value, loser: at(lost, index).value };
}

/** For a sentence: "the kicker, king over queen". */
export function describeDecider(decider: Decider): string {
  if (decider.part === "category") {
    return `the category, ${CATEGORIES[decider.winner].name} over ${CATEGORIES[decider.loser].name}`;
  }
  const say = decider.cards > 1 ? pluralOfValue : nameOfValue;
  return `the ${decider.part}, ${say(decider.winner)} over ${say(decider.loser)}`;
}
