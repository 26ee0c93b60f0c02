import { canonicalPick, pickedIn } from "./picking.ts";
import type { Notation, Offer } from "./types.ts";

/** Typed text as a notation's `parse` expects it. */
export function tidied(text: string, { isCaseSensitive }: Pick<Notation, "isCaseSensitive">): string {
  const spaced = text.trim().replace(/\s+/g, " ");
  return isCaseSensitive ? spaced : spaced.toLowerCase();
}

/**
 * The listed move or the pick that `text` spells, if it does. It has the offer's own letter case, so a game whose queen
 * is `Qs` needs no code to read `qs`.
 */
export function asOffered(
  text: string,
  { moves, pick }: Offer,
  notation: Pick<Notation, "isCaseSensitive">,
): string | undefined {
  const among = (words: readonly string[], typed: string): string | undefined =>
    words.includes(typed)
      ? typed
      : notation.isCaseSensitive
        ? undefined
        : inAnyCase(words, typed.toLowerCase());
  const typed = tidied(text, { isCaseSensitive: true });
  const listed = among(moves, typed);
  if (listed !== undefined || !pick) return listed;

  const start = among([pick.move], typed.slice(0, pick.move.length));
  const picked = start === undefined ? null : pickedIn(start + typed.slice(start.length), pick);
  if (picked?.length !== pick.count) return undefined;
  const things = picked.map((thing) => among(pick.from, thing) ?? thing);
  return canonicalPick([pick.move, ...things].join(" "), pick) ?? undefined;
}

function inAnyCase(words: readonly string[], lowerCase: string): string | undefined {
  return words.find((word) => word.length === lowerCase.length && word.toLowerCase() === lowerCase);
}
