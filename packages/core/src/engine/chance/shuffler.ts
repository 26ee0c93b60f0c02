import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { streamXOR } from "@stablelib/chacha";
import { quoted } from "../../basics/english.ts";
import { ParlourError } from "../../basics/errors.ts";
import type { Random } from "./random.ts";

// Everything in this file is part of the record format: a change here changes every stored game that uses it.

const KEY_BYTES = 32;
/** One block of ChaCha20 is enough for most shuffles. */
const BLOCK_BYTES = 64;
const COUNTER_BYTES = 4;
/** Each choice is made with one byte. */
const MOST_ITEMS = 256;
// Used again for every shuffle, since a new buffer takes longer to make than to fill.
const counterAndNonce = new Uint8Array(16);
const stream = new Uint8Array(BLOCK_BYTES);
const ZEROS = new Uint8Array(BLOCK_BYTES);

/**
 * Shuffles so that past hands say nothing of the next. A `Random` won't do for a game of many private hands, since its
 * state can be worked out from the cards that it has dealt. A shuffler never changes, so copies of a context share it.
 */
export class Shuffler {
  readonly #key: Uint8Array;

  private constructor(key: Uint8Array) {
    this.#key = key;
  }

  static seeded(seed: string): Shuffler {
    if (typeof seed !== "string")
      throw new ParlourError("bad-argument", `A seed is text, not ${quoted(seed)}.`);
    return new Shuffler(sha256(utf8ToBytes(seed)));
  }

  /** One with a secret drawn afresh, for an imagined position. */
  static imagined(random: Random): Shuffler {
    return new Shuffler(new Uint8Array(KEY_BYTES).map(() => random.int(256)));
  }

  /**
   * A copy of `items` in an order that depends on the seed and the `hand`'s number alone: Fisher–Yates, on ChaCha20's
   * stream. That settles a list from its end, which is the top of a deck, so it stops after the `count` that will be drawn.
   */
  shuffle<Item>(items: readonly Item[], hand: number, count: number = items.length): Item[] {
    if (hand >>> 0 !== hand)
      throw new ParlourError("bad-argument", `shuffle() takes the hand's number, not ${quoted(hand)}.`);
    if (items.length > MOST_ITEMS)
      throw new ParlourError(
        "bad-argument",
        `shuffle() takes up to ${MOST_ITEMS} things, not ${items.length}.`,
      );
    for (let byte = 0; byte < COUNTER_BYTES; byte++) {
      counterAndNonce[byte] = 0;
      counterAndNonce[COUNTER_BYTES + byte] = hand >> (8 * byte);
    }
    const shuffled = items.slice();
    const lowest = Math.max(1, items.length - count);
    for (let last = shuffled.length - 1, used = 0; last >= lowest; used++) {
      if (used % BLOCK_BYTES === 0) streamXOR(this.#key, counterAndNonce, ZEROS, stream, COUNTER_BYTES);
      const byte = stream[used % BLOCK_BYTES] ?? 0;
      const chosen = byte % (last + 1);
      // The last run of numbers below 256 may be cut short, and would favour the first cards.
      if (byte - chosen + last > 255) continue;
      const item = shuffled[chosen] as Item;
      shuffled[chosen] = shuffled[last] as Item;
      shuffled[last--] = item;
    }
    return shuffled;
  }

  toJSON(): string {
    return bytesToHex(this.#key);
  }
}
