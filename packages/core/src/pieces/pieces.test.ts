import { describe, expect, test } from "vitest";
import { chiSquare } from "../../test/chi-square.ts";
import { refusal } from "../../test/refusal.ts";
import { Card, Deck, Die, Hand, parseCard, parseCards, Player, Random, Suit } from "../index.ts";

describe("Die", () => {
  test("has no value until it is rolled, and none can be assigned", () => {
    const die = new Die();
    const copy = die.clone();
    expect(die.roll(Random.seeded("1"))).toBe(die.value);
    expect(copy.value).toBeNull();
    expect(() => (die.value = 3)).toThrow(TypeError);
  });

  test("is fair", () => {
    const [die, random, counts] = [new Die(), Random.seeded("1"), Array(6).fill(0)];
    for (let rolls = 0; rolls < 60_000; rolls++) counts[die.roll(random) - 1]++;
    expect(counts).toHaveLength(6);
    expect(chiSquare(counts)).toBeLessThan(20.5); // The 99.9th percentile for 5 degrees of freedom.
  });
});

describe("Card", () => {
  test.each([
    ["Jh", "Jack of hearts ♥", "J♥", "jack of hearts", true],
    ["Td", "10 of diamonds ♦", "10♦", "10 of diamonds", false],
    ["As", "Ace of spades ♠", "A♠", "ace of spades", true],
    ["2c", "2 of clubs ♣", "2♣", "2 of clubs", false],
    ["JK", "Joker", "JK", "joker", false],
  ])("%s", (code, shown, short, name, special) => {
    const card = parseCard(code);
    expect([card.code, card.show(), card.short, card.name, card.isSpecial()]).toEqual([
      code,
      shown,
      short,
      name,
      special,
    ]);
  });

  test("compares by value, then by suit, with the joker lowest", () => {
    const sorted = parseCards("As 2s JK Kc 2c Ac").sort((one, other) => one.compare(other));
    expect(sorted.join(" ")).toBe("JK 2♣ 2♠ K♣ A♣ A♠");
  });

  test("refuses what is not a card", () => {
    expect(refusal(() => new Card(new Suit("hearts"), 15))).toMatch(/2 to 14, not 15/);
    expect(refusal(() => new Card("hearts", 5))).toMatch(/is a Suit/);
    expect(refusal(() => new Suit("cups"))).toMatch(/not "cups"/);
  });
});

describe("Deck", () => {
  test("is made full, empty or with jokers", () => {
    expect([new Deck(), new Deck("empty"), new Deck("with-jokers")].map(({ size }) => size)).toEqual([
      52, 0, 54,
    ]);
  });

  test("shows 13 cards to a line, or each in full", () => {
    const lines = new Deck().show().split("\n");
    expect(lines).toHaveLength(4);
    expect(lines[0]).toBe(" 2♣  3♣  4♣  5♣  6♣  7♣  8♣  9♣ 10♣  J♣  Q♣  K♣  A♣");
    expect(Deck.of(parseCards("Qd 3s")).show("full")).toBe("Queen of diamonds ♦\n3 of spades ♠");
  });

  test("draws from the top and adds to the bottom, leaving its clone alone", () => {
    const deck = new Deck();
    const copy = deck.clone();
    deck.add(deck.draw());
    expect([deck.cards[0].code, deck.draw().code, copy.draw().code]).toEqual(["As", "Ks", "As"]);
    expect(refusal(() => new Deck("empty").draw())).toBe("no-cards: The deck is empty.");
  });

  test("sorts by value, then by suit", () => {
    const deck = new Deck();
    deck.shuffle(Random.seeded("1"));
    deck.sort();
    expect(deck.cards.slice(0, 5)).toEqual(parseCards("2c 2d 2h 2s 3c"));
  });

  test("shuffles every card to every place equally often", () => {
    const random = Random.seeded("1");
    const fresh = new Deck().cards;
    const counts = Array(52 * 52).fill(0);
    for (let shuffles = 0; shuffles < 20_000; shuffles++) {
      const deck = new Deck();
      deck.shuffle(random);
      deck.cards.forEach((card, place) => counts[52 * fresh.indexOf(card) + place]++);
    }
    // Each row and column has a fixed total: 51 × 51 degrees of freedom, whose 99.9th percentile is 2,830.
    expect((chiSquare(counts) * 51) / 52).toBeLessThan(2830);
  });

  test("shuffles four cards into each of their 24 orders equally often", () => {
    const [random, cards, counts] = [Random.seeded("1"), parseCards("2c 3c 4c 5c"), new Map()];
    for (let shuffles = 0; shuffles < 24_000; shuffles++) {
      const deck = Deck.of(cards);
      deck.shuffle(random);
      counts.set(deck.show(), (counts.get(deck.show()) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    expect(chiSquare([...counts.values()])).toBeLessThan(49.7);
  });
});

test("a Hand knows its lowest and highest card", () => {
  const hand = new Hand(parseCards("9h Ks"));
  hand.add(parseCard("9c"));
  const unsorted = hand.clone();
  hand.sort();
  expect([unsorted.show(), hand.show()]).toEqual(["9♥ K♠ 9♣", "9♣ 9♥ K♠"]);
  expect([unsorted.lowest.code, unsorted.highest.code]).toEqual(["9c", "Ks"]);
  hand.clear();
  expect([hand.size, hand.lowest, hand.highest]).toEqual([0, null, null]);
});

test("a Player is a person unless it says otherwise", () => {
  expect(new Player({ name: "Ada" }).show()).toBe("Ada");
  expect(new Player({ name: "Bot", isComputer: true }).show()).toBe("Bot (computer)");
});
