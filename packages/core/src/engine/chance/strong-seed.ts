import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

// A strong seed has 128 bits, and guards private hands. All that derives from it goes through SHA-256, because `Random`'s own
// mixing can be run backwards. Its prefix tells it from an ordinary seed of any length. All this is part of the record format.

const PREFIX = "key-";
const STRONG_SEED = /^key-[0-9a-f]{32}$/;
const WORDS = 4;

/** A cryptographic source, such as the global `crypto`. */
interface Entropy {
  getRandomValues(words: Uint32Array<ArrayBuffer>): Uint32Array;
}

export function newStrongSeed(source: Entropy): string {
  const words = source.getRandomValues(new Uint32Array(WORDS));
  return PREFIX + Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

export function isStrongSeed(seed: string): boolean {
  return STRONG_SEED.test(seed);
}

/** 16 bytes that give away neither the seed nor what another label gives. */
export function derivedBytes(strongSeed: string, label: string): Uint8Array {
  return sha256(utf8ToBytes(`${strongSeed} ${label}`)).subarray(0, 4 * WORDS);
}

export function derivedSeed(strongSeed: string, label: string): string {
  return PREFIX + bytesToHex(derivedBytes(strongSeed, label));
}
