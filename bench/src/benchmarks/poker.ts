import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Deck, PokerHand, Random, rankOfIndexes, type Card } from "@parlour/core";
import { evaluate, getCardCode } from "@pokertools/evaluator";
import { race, type Row } from "../measure.ts";

// phe has no types. Its fastest calls, which take each card as an argument, are in its inner modules.
type Evaluator = (...codes: (number | undefined)[]) => number;
const require = createRequire(import.meta.url);
const phe = require("phe") as { cardCodes(cards: readonly string[]): number[] };
const pheOfFive = require("phe/lib/evaluator5") as Evaluator;
const pheOfSeven = require("phe/lib/evaluator7") as Evaluator;

const HANDS = 100_000;

/** How many of the 133,784,560 seven-card hands there are in each category. */
const SEVEN_CARD_TOTALS = {
  "royal-flush": 4_324,
  "straight-flush": 37_260,
  "four-of-a-kind": 224_848,
  "full-house": 3_473_184,
  flush: 4_047_644,
  straight: 6_180_020,
  "three-of-a-kind": 6_461_620,
  "two-pair": 31_433_400,
  pair: 58_627_800,
  "high-card": 23_294_460,
};

// A loop for each library, so that each call site sees one function, as it would in a real program. The loops are counted
// ones: in about one process in three, V8 compiles `for…of` to something that takes as long as ranking the hand does.

function sumOfOurs(hands: readonly number[][]): number {
  let sum = 0;
  for (let hand = 0; hand < HANDS; hand++) sum += rankOfIndexes(hands[hand] ?? []);
  return sum;
}

function sumOfPokertools(hands: readonly number[][]): number {
  let sum = 0;
  for (let hand = 0; hand < HANDS; hand++) sum += evaluate(hands[hand] ?? []);
  return sum;
}

function sumOfPhe(hands: readonly number[][]): number {
  let sum = 0;
  for (let hand = 0; hand < HANDS; hand++) {
    const codes = hands[hand] ?? [];
    sum +=
      codes.length === 5
        ? pheOfFive(codes[0], codes[1], codes[2], codes[3], codes[4])
        : pheOfSeven(codes[0], codes[1], codes[2], codes[3], codes[4], codes[5], codes[6]);
  }
  return sum;
}

export function ranks(size: number): Promise<Row> {
  const random = Random.seeded("bench");
  const { cards } = new Deck();
  const hands = Array.from({ length: HANDS }, () => random.shuffle(cards).slice(0, size));
  const coded = (codeOf: (card: Card) => number): number[][] => hands.map((hand) => hand.map(codeOf));
  const ours = coded((card) => card.index);
  const forPhe = coded((card) => phe.cardCodes([card.code])[0] ?? NaN);
  const forPokertools = coded((card) => getCardCode(card.code));

  const expected = sumOfOurs(ours);
  const checked = (sum: number): number => {
    assert.equal(sum, expected);
    return HANDS;
  };
  return race(`poker-${size}`, "hands/s", () => checked(sumOfOurs(ours)), {
    phe: () => checked(sumOfPhe(forPhe)),
    "@pokertools/evaluator": () => checked(sumOfPokertools(forPokertools)),
  });
}

/** Ranks every seven-card hand, and throws unless each category has its known total. Gives how many there were. */
export function checkEverySevenCardHand(): number {
  const { cards } = new Deck();
  const hand = Array<number>(7).fill(0);
  const byRank = new Int32Array(7_463);
  const examples = new Map<number, Card[]>();
  function choose(place: number, from: number): void {
    for (let index = from; index < cards.length; index++) {
      hand[place] = index;
      if (place < 6) {
        choose(place + 1, index + 1);
        continue;
      }
      const rank = rankOfIndexes(hand);
      if (byRank[rank] === 0)
        examples.set(
          rank,
          cards.filter((card) => hand.includes(card.index)),
        );
      byRank[rank] = (byRank[rank] ?? 0) + 1;
    }
  }
  choose(0, 0);

  const totals: Record<string, number> = {};
  for (const [rank, example] of examples) {
    const { category } = new PokerHand(example);
    totals[category] = (totals[category] ?? 0) + (byRank[rank] ?? 0);
  }
  assert.deepEqual(totals, SEVEN_CARD_TOTALS);
  return byRank.reduce((sum, count) => sum + count);
}
