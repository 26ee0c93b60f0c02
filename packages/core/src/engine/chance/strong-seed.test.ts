import { createHash, webcrypto } from "node:crypto";
import { expect, test } from "vitest";
import { dice } from "../../games/dice/index.ts";
import { Match } from "../runtime/match.ts";
import { Session } from "../runtime/session.ts";
import { Random, seedOfGame } from "./random.ts";
import { isStrongSeed, newStrongSeed } from "./strong-seed.ts";

const SEED = "key-000102030405060708090a0b0c0d0e0f";
const hashOf = (label) => createHash("sha256").update(`${SEED} ${label}`).digest().subarray(0, 16);

test("a strong seed holds all 128 bits that its source gives", () => {
  const getRandomValues = (words) => (words.set([1, 0xffffffff, 0, 0xabc]), words);
  expect(newStrongSeed({ getRandomValues })).toBe("key-00000001ffffffff0000000000000abc");
  expect(isStrongSeed(newStrongSeed(webcrypto))).toBe(true);
});

test.each([1, 2, 1000])("game %i of its series has a hash of it for a seed", (number) => {
  expect(seedOfGame(SEED, number)).toBe(`key-${hashOf(`game ${number}`).toString("hex")}`);
});

test("a generator's state is a hash of it too, so running the generator backwards leads nowhere", () => {
  const hash = hashOf("random chance");
  expect(Random.seeded(SEED, "chance").toJSON()).toEqual([0, 4, 8, 12].map((at) => hash.readInt32BE(at)));
});

test("a rematch's seed is strong", () => {
  expect(new Match(new Session(dice, { seed: SEED })).next().setup.seed).toBe(seedOfGame(SEED, 2));
});

test.each([
  ["123456", "lgnamlkppyrn"],
  ["000102030405060708090a0b0c0d0e0f", "tkonkbxejcph"],
  ["key-1", "llflltqdlyrr"],
])("the ordinary seed %s derives as in the first release", (seed, second) => {
  expect([seedOfGame(seed, 1), seedOfGame(seed, 2)]).toEqual([seed, second]);
});
