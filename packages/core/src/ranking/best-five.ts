import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { refuseRepeats } from "../pieces/card-text.ts";
import { highFirst, type Card } from "../pieces/card.ts";
import type { PokerCategory } from "./categories.ts";

const ACE = 14;

export interface BestFive {
  readonly category: PokerCategory;
  /** Those that make the category, then the kickers. Among equal values, the highest suits. */
  readonly cards: readonly Card[];
}

/** The rules of the ranking, tried from the best category down. Throws unless the cards can be ranked. */
export function bestFive(hand: readonly Card[]): BestFive {
  refuseUnrankable(hand);
  const cards = hand.toSorted(highFirst);
  const suited = groupsOf(cards, (card) => card.suit?.order).find((group) => group.length >= 5);
  const [most = [], ...otherSets] = groupsOf(cards, (card) => card.value).toSorted(
    (one, other) => other.length - one.length,
  );
  const second = otherSets.find((set) => set.length >= 2)?.slice(0, 2);
  const withKickers = (category: PokerCategory, made: readonly Card[]): BestFive => ({
    category,
    cards: [...made, ...cards.filter((card) => !made.includes(card))].slice(0, 5),
  });

  const straightFlush = suited && straightIn(suited);
  if (straightFlush) {
    return withKickers(at(straightFlush, 0).value === ACE ? "royal-flush" : "straight-flush", straightFlush);
  }
  if (most.length === 4) return withKickers("four-of-a-kind", most);
  if (most.length === 3 && second) return withKickers("full-house", [...most, ...second]);
  if (suited) return withKickers("flush", suited);
  const straight = straightIn(cards);
  if (straight) return withKickers("straight", straight);
  if (most.length === 3) return withKickers("three-of-a-kind", most);
  if (second) return withKickers("two-pair", [...most, ...second]);
  return withKickers(most.length === 2 ? "pair" : "high-card", most);
}

export function refuseUnrankable(cards: readonly Card[]): void {
  if (cards.length < 5 || cards.length > 7) {
    throw new ParlourError("bad-hand", `A poker hand has five, six or seven cards, not ${cards.length}.`);
  }
  if (cards.some((card) => card.isJoker)) {
    throw new ParlourError("bad-hand", "A joker (JK) has no place in a poker hand.");
  }
  refuseRepeats(cards);
}

/** The groups, and the cards in each, keep their order. */
function groupsOf(cards: readonly Card[], keyOf: (card: Card) => unknown): Card[][] {
  const groups = new Map<unknown, Card[]>();
  for (const card of cards) {
    const group = groups.get(keyOf(card));
    if (group) group.push(card);
    else groups.set(keyOf(card), [card]);
  }
  return [...groups.values()];
}

/** The highest straight among cards that are sorted from the highest. An ace may also follow a two. */
function straightIn(cards: readonly Card[]): Card[] | undefined {
  for (const top of cards) {
    const run = [top];
    for (let value = top.value - 1; run.length < 5; value--) {
      const next = cards.find((card) => card.value === (value === 1 ? ACE : value));
      if (!next) break;
      run.push(next);
    }
    if (run.length === 5) return run;
  }
  return undefined;
}
