import { expect, test } from "vitest";
import { refusal } from "../../test/refusal.ts";
import {
  Card,
  codesOf,
  Deck,
  FRESH_CARDS,
  Hand,
  parseCard,
  parseCards,
  Random,
  range,
  Shuffler,
  Suit,
} from "../index.ts";

test("a deck deals from the top, a card to each hand in turn", () => {
  const deck = new Deck();
  expect(deck.deal(3, 2).map((hand) => hand.show())).toEqual(["A♠ J♠", "K♠ 10♠", "Q♠ 9♠"]);
  expect([deck.deal(4).map(({ size }) => size), deck.size]).toEqual([[11, 11, 11, 11], 2]);
  expect(refusal(() => deck.deal(3, 1))).toContain("The deck has 2 cards, too few for 3 hands of 1.");
  expect(refusal(() => deck.deal(0))).toContain("deal() takes a number of hands");
  expect(deck.size).toBe(2);
});

test("a hand finds, filters and removes its cards", () => {
  const hand = new Hand(parseCards("Qs 2h JK Ah 7c"));
  expect([hand.has("qs"), hand.has(new Card(new Suit("hearts"), 2)), hand.has("Qh")]).toEqual([
    true,
    true,
    false,
  ]);
  expect(codesOf(hand.ofSuit(Suit.HEARTS))).toEqual(["2h", "Ah"]);
  expect([hand.find(({ value }) => value > 12).code, hand.find(({ value }) => value === 3)]).toEqual([
    "Ah",
    null,
  ]);
  const copy = hand.clone();
  expect(hand.remove("2h")).toBe(parseCard("2h"));
  expect([hand.show(), copy.size]).toEqual(["Q♠ JK A♥ 7♣", 5]);
  expect(refusal(() => hand.remove("2h"))).toContain("The hand has no 2h.");
});

test("a hand sorts by suit into the order of a fresh deck", () => {
  const hand = new Hand(Random.seeded("any").shuffle([Card.JOKER, ...FRESH_CARDS]));
  hand.sortBySuit();
  expect(codesOf(hand.cards)).toEqual(codesOf([...FRESH_CARDS, Card.JOKER]));
});

test("a shuffler's order depends on its seed and the hand's number alone", () => {
  const order = (seed, hand) => Shuffler.seeded(seed).shuffle(range(104), hand);
  expect(order("a", 1)).toEqual(order("a", 1));
  expect(new Set([order("a", 1), order("a", 2), order("b", 1)].map(String)).size).toBe(3);
  expect(order("a", 1).sort((one, other) => one - other)).toEqual(range(104));
  expect(refusal(() => Shuffler.seeded("a").shuffle(range(257), 1))).toContain("up to 256 things");
  expect(refusal(() => Shuffler.seeded("a").shuffle(range(5)))).toContain("the hand's number");
});
