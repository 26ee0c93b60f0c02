import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "../../../basics/lists.ts";
import type { Card } from "../../../pieces/card.ts";
import { Deck } from "../../../pieces/deck.ts";

// Everything in this file is part of the record format. The other games' generator won't do here: its state can be
// worked out from the cards that it has dealt, and a poker player sees hundreds.

export const KEY_BYTES = 32;
/** One block of ChaCha20, which is enough for most shuffles. */
const ZEROS = new Uint8Array(64);
// Used again for every hand, since a new buffer takes longer to make than to fill.
const stream = new Uint8Array(64);
const nonce = new Uint8Array(12);

export function keyOf(seed: string): Uint8Array {
  return sha256(utf8ToBytes(seed));
}

/**
 * The top `count` cards of a deck whose order depends on the key and the hand's number alone: Fisher–Yates, on
 * ChaCha20's stream. It settles the deck from the top down, so it can stop there.
 */
export function shuffledDeck(cards: readonly Card[], key: Uint8Array, hand: number, count: number): Deck {
  for (let byte = 0; byte < 4; byte++) nonce[byte] = hand >> (8 * byte);
  const order = cards.slice();
  const below = cards.length - count;
  let last = order.length - 1;
  for (let block = 0; last > 0 && last >= below; block++) {
    chacha20(key, nonce, ZEROS, stream, block);
    for (let index = 0; index < stream.length && last > 0 && last >= below; index++) {
      const byte = stream[index] ?? 0;
      const chosen = byte % (last + 1);
      // The last run of numbers below 256 may be cut short, and would favour the first cards.
      if (byte - chosen + last > 255) continue;
      const card = order[chosen] ?? at(order, chosen);
      order[chosen] = order[last] ?? card;
      order[last--] = card;
    }
  }
  return Deck.of(order.slice(below));
}
