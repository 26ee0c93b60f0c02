import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { streamXOR } from "@stablelib/chacha";
import { at, type Card } from "../../../authoring.ts";

// Everything in this file is part of the record format. The other games' generator won't do here: its state can be
// worked out from the cards that it has dealt, and a poker player sees hundreds.

export const KEY_BYTES = 32;
/** One block of ChaCha20 is enough for most shuffles. */
const BLOCK_BYTES = 64;
const COUNTER_BYTES = 4;
// Used again for every hand, since a new buffer takes longer to make than to fill.
const counterAndNonce = new Uint8Array(16);
const stream = new Uint8Array(BLOCK_BYTES);
const ZEROS = new Uint8Array(BLOCK_BYTES);

export function keyOf(seed: string): Uint8Array {
  return sha256(utf8ToBytes(seed));
}

/**
 * A deck, top card last, whose order depends on the key and the hand's number alone: Fisher–Yates, on ChaCha20's
 * stream. That settles a deck from the top down, so it stops after the `count` cards that will be drawn.
 */
export function shuffledDeck(cards: readonly Card[], key: Uint8Array, hand: number, count: number): Card[] {
  for (let byte = 0; byte < COUNTER_BYTES; byte++) {
    counterAndNonce[byte] = 0;
    counterAndNonce[COUNTER_BYTES + byte] = hand >> (8 * byte);
  }
  const deck = cards.slice();
  const lowest = Math.max(1, cards.length - count);
  for (let last = deck.length - 1, used = 0; last >= lowest; used++) {
    if (used % BLOCK_BYTES === 0) streamXOR(key, counterAndNonce, ZEROS, stream, COUNTER_BYTES);
    const byte = stream[used % BLOCK_BYTES] ?? 0;
    const chosen = byte % (last + 1);
    // The last run of numbers below 256 may be cut short, and would favour the first cards.
    if (byte - chosen + last > 255) continue;
    const card = deck[chosen] ?? at(deck, chosen);
    deck[chosen] = deck[last] ?? card;
    deck[last--] = card;
  }
  return deck;
}
