import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../test/refusal.ts";
import { Deck, parseCards, poker, PokerHand, rankOfIndexes, showdown } from "../index.ts";
import { categoryOfRank } from "./categories.ts";

const DECK = new Deck().cards;
const hand = (text) => new PokerHand(parseCards(text));

function forEachSubset(from, size, visit, chosen = []) {
  if (chosen.length === size) return visit(chosen);
  for (let next = (chosen.at(-1) ?? -1) + 1; next < from; next++) {
    chosen.push(next);
    forEachSubset(from, size, visit, chosen);
    chosen.pop();
  }
}

describe("all 2,598,960 five-card hands", () => {
  const counts = new Map();
  const examples = new Map();
  forEachSubset(52, 5, (indexes) => {
    const rank = rankOfIndexes(indexes);
    if (!counts.has(rank)) examples.set(rank, new PokerHand(indexes.map((index) => DECK[index])));
    counts.set(rank, (counts.get(rank) ?? 0) + 1);
  });

  test("fall into each category in the known numbers, which are the game's odds", () => {
    const totals = {};
    for (const [rank, count] of counts)
      totals[categoryOfRank(rank)] = (totals[categoryOfRank(rank)] ?? 0) + count;
    expect(totals).toEqual({
      "royal-flush": 4,
      "straight-flush": 36,
      "four-of-a-kind": 624,
      "full-house": 3744,
      flush: 5108,
      straight: 10_200,
      "three-of-a-kind": 54_912,
      "two-pair": 123_552,
      pair: 1_098_240,
      "high-card": 1_302_540,
    });
    for (const [category, odds] of Object.entries(poker.rules.odds))
      expect(odds).toBe(totals[category] / 2_598_960);
  });

  test("have the ranks 1 to 7462", () => {
    expect([counts.size, Math.min(...counts.keys()), Math.max(...counts.keys())]).toEqual([7462, 1, 7462]);
  });

  test("are ordered within a category by their best cards, the first that differs deciding", () => {
    const spelled = ({ best }) => best.map(({ value }) => value.toString(16)).join("");
    const outOfOrder = [...examples].filter(([rank, better]) => {
      const worse = examples.get(rank + 1);
      return worse?.category === better.category && spelled(better) <= spelled(worse);
    });
    expect(outOfOrder).toEqual([]);
  });
});

test("six or seven cards rank as their best five", () => {
  // Few values make for fours and full houses, and few suits for flushes.
  const decks = [DECK, DECK.filter(({ value }) => value <= 6 || value === 14), DECK.slice(0, 20)];
  const cards = fc.oneof(...decks.map((deck) => fc.shuffledSubarray(deck, { minLength: 6, maxLength: 7 })));
  fc.assert(
    fc.property(cards, (held) => {
      const ranks = [];
      forEachSubset(held.length, 5, (places) =>
        ranks.push(rankOfIndexes(places.map((place) => held[place].index))),
      );
      const { rank, best } = new PokerHand(held);
      expect([rank, new PokerHand(best).rank]).toEqual([Math.min(...ranks), rank]);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ["As Ks Qs Js Ts", { category: "royal-flush", rank: 1, high: "As" }],
  ["As 2d 3h 4c 5s", { category: "straight", rank: 1609, high: "5s", best: ["5s", "4c", "3h", "2d", "As"] }],
  ["Kc As 2d 3h 4c", { category: "high-card", high: "As" }],
  ["2s 2h 2d As Ah", { category: "full-house", high: "2s" }],
  ["7s 7h 7d Qs Qh Qd 2c", { category: "full-house", best: ["Qs", "Qh", "Qd", "7s", "7h"] }],
  [
    "3d 3h 6c 6s Jd Jh 2c",
    { category: "two-pair", pairs: ["Jh", "6s"], best: ["Jh", "Jd", "6s", "6c", "3h"] },
  ],
  ["9c 9h 8d 7d 6s 5c", { category: "straight", high: "9h" }],
  ["7c 5d 4h 3s 2c", { category: "high-card", rank: 7462 }],
])("%s", (text, ranking) => {
  expect(hand(text).ranking).toMatchObject(ranking);
});

test("what can't be ranked is refused", () => {
  const { cards } = hand("As Ks Qs Js");
  expect(refusal(() => hand("As Ks Qs Js").rank)).toMatch(/bad-hand: .*five, six or seven cards, not 4/);
  expect(refusal(() => hand("As Ks Qs Js JK").rank)).toMatch(/bad-hand: A joker/);
  expect(refusal(() => new PokerHand([...cards, cards[0]]).rank)).toMatch(/As is there twice/);
  expect(refusal(() => rankOfIndexes([0, 1, 2, 3, 52]))).toMatch(/0 to 51, not 52/);
  expect(refusal(() => rankOfIndexes([]))).toMatch(/not 0/);
  expect(refusal(() => rankOfIndexes([0, 1, 2, 3, 4, 5, 6, 7]))).toMatch(/^bad-hand: .*not 8/);
});

test.each([
  ["Ah Ad Kc 7s 2d / As Ac Qd 7h 2c", [0], "the kicker, king over queen"],
  ["Ah Ad Kc 7s 2d / As Ac Kd 7h 3c", [1], "the third kicker, 3 over 2"],
  ["Jh Jd 4c 4s Ad / Js Jc 9d 9h 2c", [1], "the second pair, 9s over 4s"],
  ["Jh Jd Jc 4s 4d / 9s 9c 9d Ah Ac", [0], "the three of a kind, jacks over 9s"],
  ["Ah 2h 3d 4c 5s / 2c 3c 4d 5h 6h", [1], "the top card, 6 over 5"],
  ["Ah 9h 7h 4h 2h / As 9s 8s 3s 2s", [1], "the third card, 8 over 7"],
  ["2c 2d 5h 8s 9c / Ah 9h 7h 4h 2h / 3c 4d 5s 6h 7c", [1], "the category, a flush over a straight"],
  ["Ah Kh 9d 4c 2s / As Ks 9c 4d 2h", [0, 1], null],
])("a showdown of %s", (hands, winners, decidedBy) => {
  expect(showdown(hands.split("/").map(hand))).toEqual({ winners, decidedBy });
});
