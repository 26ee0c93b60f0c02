import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { Card, Deck, Die, Hand, parseCard, Player, Random, Suit } from "../index.ts";

function rolled() {
  const die = new Die();
  die.roll(Random.seeded("1"));
  return die;
}

test.each([
  ["cards", () => new Card(Suit.SPADES, 14), parseCard("2c")],
  ["suits", () => new Suit("clubs"), Suit.HEARTS],
  ["hands", () => new Hand([parseCard("As")]), new Hand([parseCard("2c")])],
  ["decks", () => new Deck(), new Deck("empty")],
  ["dice", rolled, new Die()],
  ["players", () => new Player({ name: "Ada" }), new Player({ name: "Bo" })],
])("an ordinary comparison tells %s apart", (_, make, other) => {
  expect(isDeepStrictEqual(make(), make())).toBe(true);
  expect(isDeepStrictEqual(make(), other)).toBe(false);
});
