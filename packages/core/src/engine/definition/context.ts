// The actor copies a context for every update, and the stepper changes one in place. These keep the two alike.

import { quoted } from "../../basics/english.ts";
import { ParlourError } from "../../basics/errors.ts";

/**
 * A game's own copy of a context, with the same keys in the same order. A `copy` that lists its keys knows nothing of
 * one that an update has added, and brings back one that an update has deleted.
 */
export function exactCopy<Context extends object>(
  context: Context,
  copy: (context: Context) => Context,
): Context {
  const copied = copy(context);
  if (hasSameKeys(context, copied)) return copied;
  const entries = Object.entries(context).map(([key, value]: [string, unknown]) => {
    if (Object.hasOwn(copied, key)) return [key, copied[key as keyof Context]];
    if (typeof value !== "object" || value === null) return [key, value];
    throw new ParlourError(
      "bad-game",
      `The copy given to updatesOnCopies() leaves out the context's ${quoted(key)}.`,
    );
  });
  return Object.fromEntries(entries) as Context;
}

/** In the same order, too. */
export function hasSameKeys(one: object, other: object): boolean {
  const keys = Object.keys(one);
  let index = 0;
  for (const key in other) if (key !== keys[index++]) return false;
  return index === keys.length;
}

/** XState keeps only a context's values, so a getter or a prototype would work on the stepper alone. */
export function checkIsPlain(context: object): void {
  const prototype: unknown = Object.getPrototypeOf(context);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null)
    throw new ParlourError("bad-game", "The context must be a plain object, not an instance of a class.");
  for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(context))) {
    if (!("value" in property && property.enumerable))
      throw new ParlourError(
        "bad-game",
        `The context's ${quoted(key)} must be a plain value, with no getter.`,
      );
  }
}
