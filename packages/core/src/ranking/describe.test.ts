import { expect, test } from "vitest";
import { parseCards } from "../pieces/card-text.ts";
import { describeRanking, nameOfHand } from "./describe.ts";
import { PokerHand } from "./poker-hand.ts";

const ranked = (cards) => new PokerHand(parseCards(cards)).ranking;

test.each([
  ["As Ks Qs Js Ts", "a royal flush"],
  ["As 2s 3s 4s 5s", "a five-high straight flush"],
  ["6s 6d 6c 6h Ad", "four of a kind, sixes"],
  ["Qs Qd Jc Jh Jd", "a full house, jacks full of queens"],
  ["Ah 9h 7h 4h 2h", "an ace-high flush"],
  ["4c 5d 6h 7s 8s", "an eight-high straight"],
  ["7c 7d 7h As 2s", "three of a kind, sevens"],
  ["5c 5d Kh Ks As", "two pair, kings and fives"],
  ["2c 2d Kh 9s As", "a pair of twos"],
  ["Tc 8d 5h 3s 2s", "ten high"],
])("%s is %s", (cards, name) => {
  expect(nameOfHand(ranked(cards))).toBe(name);
});

test.each([
  ["2c 2d Ah 9s 5s", "2h 2s Kh 9d 5d", "a pair of twos with an ace kicker"],
  ["2c 2d Ah 9s 5s", "2h 2s Ad 8d 5d", "a pair of twos with ace-nine kickers"],
  ["2c 2d Ah 9s 5s", "2h 2s Ad 9d 5d", "a pair of twos"],
  ["2c 2d Ah 9s 5s", "3h 3s Kh 9d 5d", "a pair of twos"],
  ["Kc Kd 5h 5s 8s", "Kh Ks 5c 5d 7d", "two pair, kings and fives with an eight kicker"],
  ["Kc Kd 5h 5s 8s", "Kh Ks 4c 4d 7d", "two pair, kings and fives"],
  ["7c 7d 7h Qs 2s", "7c 7d 7h Js 2s", "three of a kind, sevens with a queen kicker"],
  ["6s 6d 6c 6h Kd", "6s 6d 6c 6h 2d", "four of a kind, sixes with a king kicker"],
  ["Ah Qh 7h 4h 2h", "As Js 7s 4s 2s", "an ace-queen-high flush"],
  ["Ah Qd 7h 4h 2h", "As Qc 6s 4s 2s", "ace-queen-seven high"],
  ["Ah Qd 7h 4h 2h", "As Ac 6s 4s 2s", "ace high"],
])("%s against %s is %s", (cards, rival, name) => {
  expect(nameOfHand(ranked(cards), [ranked(rival)])).toBe(name);
});

test("the high card is a detail, and two pair has two", () => {
  expect(describeRanking(ranked("2c 2h Kh 9s As"))).toBe("a pair of twos (high card: the 2 of hearts)");
  expect(describeRanking(ranked("5c 5d Kh Ks As"))).toMatch(
    /cards: the king of spades and the 5 of diamonds\)$/,
  );
});
