import { codesOf, Deck, Die, FRESH_CARDS, parseCard, Random, Shuffler, Suit } from "@parlour/core";
import { expect, test } from "vitest";

test("a trick is dealt and played", () => {
  // #region trick
  const deck = Deck.of(Shuffler.seeded("any seed").shuffle(FRESH_CARDS, 1));
  const [ada, bo] = deck.deal(2, 5);

  const led = ada.remove(ada.highest);
  const following = bo.ofSuit(led.suit);
  const answer = bo.remove(following[0] ?? bo.lowest);
  const boWins = answer.isOf(led.suit) && answer.value > led.value;

  bo.sortBySuit();
  const view = { hand: codesOf(bo.cards), trick: [led.code, answer.code], cardsLeft: deck.size };
  // #endregion
  expect(view).toMatchInlineSnapshot(`
    {
      "cardsLeft": 42,
      "hand": [
        "6c",
        "2h",
        "5h",
        "2s",
      ],
      "trick": [
        "9d",
        "Ad",
      ],
    }
  `);
  expect(boWins).toMatchInlineSnapshot(`true`);
});

test("a card and a die are as the manual says", () => {
  const card = parseCard("10♥");
  expect([card.code, card.short, card.name, card.value, card.index]).toEqual([
    "Th",
    "10♥",
    "10 of hearts",
    10,
    34,
  ]);
  expect([card.suit, Suit.HEARTS.symbol, Suit.HEARTS.isRed]).toEqual([Suit.HEARTS, "♥", true]);
  const die = new Die();
  expect([die.value, die.roll(Random.seeded("any seed")) === die.value]).toEqual([null, true]);
});
