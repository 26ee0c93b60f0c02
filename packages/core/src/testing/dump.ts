import { ParlourError } from "../basics/errors.ts";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** The whole of a value as text. Private fields are hidden from every comparison, so pieces show them in `toJSON`. */
export function dump(whole: unknown): string {
  return JSON.stringify(whole, (_key, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    if (value instanceof Map || value instanceof Set) return Array.from(value as Iterable<unknown>);
    const entries = Object.entries(value);
    if (entries.length === 0 && !isPlainObject(value)) {
      throw new ParlourError("bad-game", `${value.constructor.name} hides its state. Give it a toJSON().`);
    }
    return Object.fromEntries(entries.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** Whether a value would come back from JSON as it went in. */
export function isPlainJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isPlainJson);
  if (isPlainObject(value)) return Object.values(value).every(isPlainJson);
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/**
 * An equality tester for vitest or jest: `expect.addEqualityTesters([piecesAreEqual])`.
 * Without it `toEqual` ignores private fields, and finds any two cards equal.
 */
export function piecesAreEqual(one: unknown, other: unknown): boolean | undefined {
  if (!isPiece(one) || !isPiece(other)) return undefined;
  return one.constructor === other.constructor && dump(one) === dump(other);
}

function isPiece(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isPlainObject(value) && "toJSON" in value;
}
