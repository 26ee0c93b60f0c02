import { ParlourError } from "../../basics/errors.ts";
import { quoted } from "../../basics/english.ts";
import { derivedBytes, derivedSeed, isStrongSeed } from "./strong-seed.ts";

// Everything in this file is part of the record format: a change here changes every stored game.

const INT_RANGE = 2 ** 30;
const SEED_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** It is registered, because a game from outside may bring its own copy of the core. */
export const STAND_IN: unique symbol = /* @__PURE__ */ Symbol.for("parlour.stand-in-seed");

/** What the solver gives a game in place of a seed, so that it decides every draw itself. */
export interface StandInSeed {
  readonly [STAND_IN]: (label: string) => Random;
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** One-to-one on 32-bit words, and each bit of the input affects every bit of the output. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A seeded generator: xoshiro128**, which needs only 32-bit arithmetic and so agrees in every engine. */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  private constructor(a: number, b: number, c: number, d: number) {
    this.#a = a | 0;
    this.#b = b | 0;
    this.#c = c | 0;
    this.#d = d | 0;
  }

  /** Neighbouring seeds, and one seed under two labels, give unrelated streams. A strong seed can't be worked out from its stream. */
  static seeded(seed: string, label = ""): Random {
    if (typeof seed !== "string") {
      const standIn = (seed as StandInSeed | undefined)?.[STAND_IN];
      if (standIn) return standIn(label);
      throw new ParlourError("bad-argument", `A seed is text, not ${quoted(seed)}.`);
    }
    if (isStrongSeed(seed)) {
      const bytes = new DataView(derivedBytes(seed, `random ${label}`).buffer);
      return new Random(bytes.getInt32(0), bytes.getInt32(4), bytes.getInt32(8), bytes.getInt32(12));
    }
    // The first digits of pi's fraction: any state but all zeros would do.
    const random = new Random(0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344);
    random.#absorbText(label);
    random.#absorbText(seed);
    return random.#stirred();
  }

  /** The generator that gave this `toJSON()`, at the same place in its stream. */
  static fromJSON(state: readonly number[]): Random {
    const words: readonly unknown[] = Array.isArray(state) ? state : [];
    const isWord = (word: unknown): boolean => typeof word === "number" && (word | 0) === word;
    // From all zeros, the generator would give nothing but zeros.
    if (words.length !== 4 || !words.every(isWord) || !words.some(Boolean))
      throw new ParlourError("bad-argument", "A generator's state is four 32-bit integers, not all zero.");
    return new Random(...(words as [number, number, number, number]));
  }

  /** An unrelated generator for each whole number. This one stays where it is. */
  fork(branch: number): Random {
    const forked = this.clone();
    forked.#absorb(branch);
    return forked.#stirred();
  }

  /** An unrelated generator, and another on every call. */
  split(): Random {
    return this.fork(this.#next());
  }

  /** From 0 up to but not including 1. */
  float(): number {
    return (this.#next() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to but not including `below`, each equally likely. */
  int(below: number): number {
    if (!(below >= 1 && below <= INT_RANGE && Number.isInteger(below))) {
      throw new ParlourError("bad-argument", `int() takes a whole number from 1 to 2^30, not ${below}.`);
    }
    for (;;) {
      const drawn = this.#next() >>> 2;
      const remainder = drawn % below;
      // The last run of `below` numbers may be cut short, and would favour small remainders.
      if (drawn - remainder <= INT_RANGE - below) return remainder;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new ParlourError("bad-argument", "There is nothing to pick from.");
    return items[this.int(items.length)] as Item;
  }

  /** A copy of `items` in which every order is equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    return shuffleInPlace(items.slice(), this);
  }

  clone(): Random {
    return new Random(this.#a, this.#b, this.#c, this.#d);
  }

  toJSON(): number[] {
    return [this.#a, this.#b, this.#c, this.#d];
  }

  #next(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.#b, 5), 7), 9);
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return result;
  }

  #absorb(word: number): void {
    const mixed = scramble((this.#a + this.#d) ^ word);
    this.#a = this.#b;
    this.#b = this.#c;
    this.#c = this.#d;
    this.#d = mixed;
  }

  #absorbText(text: string): void {
    // The length goes first, so that "ab" then "c" differs from "a" then "bc".
    this.#absorb(text.length);
    for (let index = 0; index < text.length; index++) this.#absorb(text.charCodeAt(index));
  }

  /** Carries the last word absorbed into the other three. */
  #stirred(): this {
    for (let round = 1; round <= 3; round++) this.#absorb(round);
    return this;
  }
}

/** Fisher–Yates, for a list that its caller owns. */
export function shuffleInPlace<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = random.int(last + 1);
    const item = items[chosen] as Item;
    items[chosen] = items[last] as Item;
    items[last] = item;
  }
  return items;
}

/**
 * The seed of the `gameNumber`th game in a series, counting from 1. The first game has the series' own seed.
 * The others are letters only, so that no shell or spreadsheet reads anything into them. From a strong seed, every game
 * gets a strong one, the first too, so that none gives away the series' seed or another game's.
 */
export function seedOfGame(seriesSeed: string, gameNumber: number): string {
  if (isStrongSeed(seriesSeed)) return derivedSeed(seriesSeed, `game ${gameNumber}`);
  if (gameNumber === 1) return seriesSeed;
  const random = Random.seeded(seriesSeed, "series").fork(gameNumber);
  let seed = "";
  while (seed.length < 12) seed += SEED_LETTERS.charAt(random.int(SEED_LETTERS.length));
  return seed;
}
