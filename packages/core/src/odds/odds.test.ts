import { expect, test } from "vitest";
import { Deck, odds, parseCards, PokerHand, showdown } from "../index.ts";
import { parseRange } from "./range.ts";

test("aces against kings, over every board", () => {
  expect(odds(["As Ah", "KsKh"])).toEqual({
    exact: true,
    deals: 1_712_304,
    hands: [
      { wins: 1_410_336, ties: 9_308, equity: expect.closeTo(0.8264, 4) },
      { wins: 292_660, ties: 9_308, equity: expect.closeTo(0.1736, 4) },
    ],
  });
});

test("ranges that clash agree with settling every deal by hand, ties among three included", () => {
  const [ranges, board, dead] = [["AK", "AQs,KK", "As 2s,Ad 3d"], "Qh Jd Tc 2c", "Kc 9s"];
  const { cards } = new Deck();
  const [first, second, third] = ranges.map((range) =>
    parseRange(range).map((two) => two.map((index) => cards[index])),
  );
  const shares = [0, 0, 0];
  let deals = 0;
  for (const held of first.flatMap((a) => second.flatMap((b) => third.map((c) => [a, b, c])))) {
    const used = [...held.flat(), ...parseCards(`${board} ${dead}`)];
    if (new Set(used).size < used.length) continue;
    for (const river of cards.filter((card) => !used.includes(card))) {
      const { winners } = showdown(held.map((two) => new PokerHand([...two, ...parseCards(board), river])));
      for (const seat of winners) shares[seat] += 1 / winners.length;
      deals++;
    }
  }
  const hands = shares.map((share) => ({ equity: expect.closeTo(share / deals, 10) }));
  expect(odds(ranges, { board, dead })).toMatchObject({ exact: true, deals, hands });
});

test("past 20 million it samples, repeatably, and its interval holds the known value", () => {
  const sampled = odds(["AA", "random"], { samples: 50_000, seed: "1" });
  const [low, high] = sampled.hands[0].interval;
  expect(sampled).toMatchObject({ exact: false, deals: 50_000 });
  expect([low < 0.852, high > 0.852, high - low < 0.007]).toEqual([true, true, true]);
  expect(odds(["AA", "random"], { samples: 50_000, seed: "1" })).toEqual(sampled);
});

test("sampling favours no seat among ranges that clash", () => {
  const { hands } = odds(["AA,KK,72o", "AA,KK,72o", "AA,KK,72o"], { samples: 60_000 });
  for (const { equity } of hands) expect(Math.abs(equity - 1 / 3)).toBeLessThan(0.01);
});

test("eight hands that share sixteen cards each have an eighth, within intervals that say so", () => {
  const { deals, hands } = odds(Array(8).fill("JJ+"), { samples: 40_000 });
  expect(deals).toBe(40_000);
  for (const { equity, interval } of hands) {
    const width = interval[1] - interval[0];
    expect(Math.abs(equity - 1 / 8)).toBeLessThan(width);
    expect(width).toBeLessThan(0.01);
  }
});

test.each([
  ["AA", 6],
  ["qq+", 18],
  ["99-66", 24],
  ["AKs", 4],
  ["KAo", 12],
  ["AT+", 64],
  ["A10s+", 16],
  ["A2s-A5s", 16],
  ["T9s-65s", 20],
  ["QQ+,AKs,A5s-A2s,KQ,AhTh", 55],
  ["QQ+ AKs", 22],
  ["QQ+; AKs;", 22],
  ["As Kd", 1],
  ["As; Kd", 1],
  ["[ As Kd ]", 1],
  ["AsKd AhKh", 2],
  ["QQ+ AhTh As Kd 76s", 24],
  ["A5s - A2s KQ", 32],
  ["AKs+", 4],
  ["T8s+", 8],
  ["AKs-76s", 32],
  ["AK,AKs,AsKs", 16],
  ["A♠, 10♥", 1],
])("the range %s has %i holdings", (text, count) => {
  expect(parseRange(text)).toHaveLength(count);
});

test.each([
  [["AA"], {}, "two to ten hands, not 1"],
  [["AA", ""], {}, "Hand 2: It has no cards."],
  [["As", "KK"], {}, `Hand 1: "As" is not two cards.`],
  [["AA", "KX"], {}, `Hand 2: "KX" is not a card.`],
  [["AAs", "KK"], {}, "can't be suited"],
  [["AKs-Q2s", "KK"], {}, "is not a run"],
  [["76s+", "KK"], {}, `"76s+" can mean two things. Write 76s for it alone, or AKs-76s for it and`],
  [["AA", "22+ qko+"], {}, "Write KQo for it alone, or AKo-KQo"],
  [["109+", "KK"], {}, "Write T9 for it alone, or AK-T9"],
  [["As Kd Qh Jh", "KK"], {}, `"As Kd Qh Jh" is not two cards.`],
  [["AsJK", "KK"], {}, "joker"],
  [["AsAh", "AsKd"], {}, "The card As is there twice."],
  [["AsAh", "KK"], { dead: "As" }, "The card As is there twice."],
  [["AA", "KK"], { board: "2c 3c 4c 5c 6c 7c" }, "up to five cards"],
  [["22", "KK"], { board: "Ks Kh Kd" }, `Hand 2, "KK", is left empty`],
  [["AA", "AA", "AKs,AQs,AJs"], {}, `Hand 3, "AKs,AQs,AJs", is left empty`],
  [["AA", "random"], { samples: 0 }, "samples is a whole number"],
])("%j with %o is refused", (hands, settings, message) => {
  expect(() => odds(hands, settings)).toThrow(message);
});
