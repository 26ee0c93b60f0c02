import { ParlourError } from "../../basics/errors.ts";
import { quoted } from "../../basics/english.ts";

/** An object with its keys spelled as in `names`, whatever their letter case. Anything else is left for a check to refuse. */
export function withKeysLike(names: readonly string[], data: unknown): unknown {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  if (Object.keys(data).every((key) => names.includes(key))) return data;
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(data)) {
    const name = names.find((known) => known.toLowerCase() === key.toLowerCase()) ?? key;
    if (entries.has(name)) throw new ParlourError("bad-record", `The record has ${quoted(name)} twice.`);
    entries.set(name, value);
  }
  return Object.fromEntries(entries);
}
