import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../test/refusal.ts";
import { Deck, parseCard, parseCards } from "../index.ts";

test.each([
  "As Td 2c",
  "AS TD 2C",
  "as10d2c",
  "A♠ 10♦ 2♣",
  "A♤ T♢ 2♧",
  "A♠\uFE0F 10♦\uFE0F 2♣\uFE0E",
  "sA d10 c2",
  "♠A♦10♣2",
  "[As, Td]; (2c)",
  " As\tTd-2c ",
])("%j is the ace of spades, the 10 of diamonds and the 2 of clubs", (text) => {
  expect(parseCards(text).map(({ code }) => code)).toEqual(["As", "Td", "2c"]);
});

test("any cards survive both of their spellings, however they are joined", () => {
  const someCards = fc.shuffledSubarray(new Deck("with-jokers").cards);
  fc.assert(
    fc.property(
      someCards,
      fc.constantFrom("code", "short"),
      fc.constantFrom("", " ", ","),
      (cards, form, gap) => {
        expect(parseCards(cards.map((card) => card[form]).join(gap))).toEqual(cards);
      },
    ),
  );
});

test.each([
  ["As 1x", '"1x" is not a card.'],
  ["AsKx", '"Kx" in "AsKx" is not a card.'],
  ["11h", '"11h" is not a card.'],
  ["8с", '"8с" is not a card. Its "с" is not one of the letters a to z.'],
  ["Qd 2c q♦", "The card Qd is there twice."],
  ["JK jk joker", "There is a third joker"],
])("%j is refused", (text, message) => {
  expect(refusal(() => parseCards(text))).toContain(`bad-card: ${message}`);
});

test.each(["", "As Kd"])("%j is not one card", (text) => {
  expect(refusal(() => parseCard(text))).toMatch(/is not one card/);
});
