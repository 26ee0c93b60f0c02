import type { Game } from "@parlour/core";
import { newStrongSeed } from "@parlour/core/internal";

/** Hands are taken to be private unless the game declares otherwise. */
export function hasPrivateHands({ rules }: Game): boolean {
  return rules.privateHands !== false;
}

/** Short enough to type again, and so to guess. */
export function shortSeed(): string {
  return String(100_000 + Math.floor(900_000 * Math.random()));
}

/** A seed that nobody can guess, unless it is for a `game` without private hands. */
export function freshSeed(game?: Game): string {
  return game && !hasPrivateHands(game) ? shortSeed() : newStrongSeed(crypto);
}
