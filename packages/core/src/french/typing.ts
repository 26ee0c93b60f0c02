// How moves are typed in French.

import type { Typing } from "../engine/definition/wording.ts";
import { unaccented } from "../language/unaccented.ts";
import { listed, quoted } from "./grammar.ts";

/** Refuses what was typed, and lists the `names` of the moves. */
export function notAMove(typed: string, names: readonly string[]): string {
  return `${quoted(typed)} n’est pas un coup. Tapez ${listed(names.map(quoted), "ou")}.`;
}

/** Reads the moves of a game that has a few fixed ones, given the French for each. */
export function typedMoves(names: Record<string, string>): Omit<Typing, "guide"> {
  const pairs = Object.entries(names);
  return {
    moveNamed: (typed) => pairs.find(([, name]) => unaccented(name) === unaccented(typed))?.[0] ?? typed,
    unknownMove: (typed) => notAMove(typed, Object.values(names)),
  };
}
