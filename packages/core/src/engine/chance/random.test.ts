import { expect, test } from "vitest";
import { chiSquare } from "../../../test/chi-square.ts";
import { refusal } from "../../../test/refusal.ts";
import { range } from "../../basics/lists.ts";
import { Random, seedOfGame } from "./random.ts";

const draws = (random, count = 8) => range(count).map(() => random.float() * 2 ** 32);
const tally = (size, values) =>
  values.reduce((counts, value) => (counts[value]++, counts), Array(size).fill(0));

test("it is xoshiro128**", () => {
  expect(draws(new Random(1, 2, 3, 4), 5)).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
});

test("a seed and a label fix the stream", () => {
  expect(draws(Random.seeded("7", "a"))).toEqual(draws(Random.seeded("7", "a")));
  const others = [
    Random.seeded("8", "a"),
    Random.seeded("7", "b"),
    Random.seeded("a7", ""),
    Random.seeded("", "a7"),
  ];
  expect(new Set([Random.seeded("7", "a"), ...others].flatMap((random) => draws(random))).size).toBe(40);
});

// 66.6 is the 99.9th percentile of chi-square with 35 degrees of freedom.
test.each([
  ["seeds", (number) => Random.seeded(String(number))],
  ["forks", (number) => Random.seeded("1").fork(number)],
])("the first roll of one of two neighbouring %s says nothing of the other's", (_what, nth) => {
  const pairs = range(36_000).map((number) => 6 * nth(2 * number).int(6) + nth(2 * number + 1).int(6));
  expect(chiSquare(tally(36, pairs))).toBeLessThan(66.6);
});

test("int is even where a plain remainder would favour the low third", () => {
  const random = Random.seeded("1");
  const below = 3 * 2 ** 28;
  const thirds = range(30_000).map(() => Math.floor(random.int(below) / 2 ** 28));
  expect(chiSquare(tally(3, thirds))).toBeLessThan(13.8);
});

test("a clone and a fork leave the original where it was, and a split moves it on", () => {
  const random = Random.seeded("1");
  const expected = draws(random.clone());
  draws(random.fork(3));
  expect(draws(random)).toEqual(expected);
  expect(draws(random.split())).not.toEqual(draws(random.split()));
});

test("shuffle leaves its argument alone", () => {
  const items = Object.freeze(range(20));
  const shuffled = Random.seeded("1").shuffle(items);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(items);
});

test.each([0, -1, 1.5, NaN, 2 ** 31])("int(%s) is refused", (below) => {
  expect(refusal(() => Random.seeded("1").int(below))).toMatch(/^bad-argument/);
});

test("a series begins with its own seed, and goes on with distinct words", () => {
  const seeds = range(5000).map((index) => seedOfGame("=1", index + 1));
  expect(seeds[0]).toBe("=1");
  expect(new Set(seeds).size).toBe(5000);
  expect(seeds.slice(1).join("")).toMatch(/^[a-z]+$/);
});

test("a seed that isn't text is refused, since every number would give the same stream", () => {
  expect(() => Random.seeded(1)).toThrow("A seed is text, not 1.");
});

test("a generator that has been through JSON carries on where it was", () => {
  const random = Random.seeded("json");
  random.float();
  const copy = Random.fromJSON(JSON.parse(JSON.stringify(random)));
  expect([copy.float(), copy.int(1000)]).toEqual([random.float(), random.int(1000)]);
  for (const state of [[0, 0, 0, 0], [1, 2, 3], [1, 2, 3, 0.5], null])
    expect(() => Random.fromJSON(state)).toThrow("four 32-bit integers");
});
