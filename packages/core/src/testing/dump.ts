import { ParlourError } from "../basics/errors.ts";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** The whole of a value as text. Private fields are hidden from every comparison, so pieces show them in `toJSON`. */
export function dump(whole: unknown): string {
  // The kit spends much of its time here, and `JSON.stringify` with a replacer takes three times as long.
  const value = hasToJson(whole) ? whole.toJSON() : whole;
  if (typeof value === "string") return value.includes('"') ? JSON.stringify(value) : `"${value}"`;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint")
    return String(value);
  if (typeof value !== "object" || value === null) return "null";
  let text = "";
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    for (const item of value as Iterable<unknown>) text += text === "" ? dump(item) : `,${dump(item)}`;
    return `[${text}]`;
  }
  const keys = Object.keys(value).sort();
  if (keys.length === 0 && !isPlainObject(value))
    throw new ParlourError("bad-game", `${value.constructor.name} hides its state. Give it a toJSON().`);
  for (const key of keys) {
    const part = (value as Record<string, unknown>)[key];
    if (part !== undefined) text += `${text === "" ? "" : ","}"${key}":${dump(part)}`;
  }
  return `{${text}}`;
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return (
    typeof value === "object" &&
    value !== null &&
    typeof (value as { toJSON?: unknown }).toJSON === "function"
  );
}

/** Whether a value would come back from JSON as it went in. */
export function isPlainJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isPlainJson);
  if (isPlainObject(value)) return Object.values(value).every(isPlainJson);
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/**
 * An equality tester for vitest or jest: `expect.addEqualityTesters([piecesAreEqual])`.
 * Without it `toEqual` ignores private fields, and finds any two generators or boards equal.
 */
export function piecesAreEqual(one: unknown, other: unknown): boolean | undefined {
  if (!isPiece(one) || !isPiece(other)) return undefined;
  return one.constructor === other.constructor && dump(one) === dump(other);
}

function isPiece(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isPlainObject(value) && "toJSON" in value;
}
