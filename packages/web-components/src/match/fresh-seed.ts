import type { Game } from "@parlour/core";
import { newStrongSeed } from "@parlour/core/internal";

/** A seed that guards private hands can't be guessed. Any other is short enough to pass on. */
export function freshSeed({ rules }: Game): string {
  if (rules.privateHands !== false) return newStrongSeed(crypto);
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
