import { LIMITS, type FoundHand, type Game } from "../../../authoring.ts";
import type { Holdem } from "../types.ts";
import { badHistory } from "./actions.ts";
import { readFields } from "./fields.ts";
import { readHand } from "./hand.ts";
import { isTable, parseToml, type Table } from "./toml.ts";

/** Every hand history has a line that sets `variant`, and no line of JSON begins so. */
export function isHistory(text: string): boolean {
  return /^[ \t\uFEFF]*variant[ \t]*=/m.test(text);
}

/** The hands in the text of a .phh or .phhs file. Throws a `bad-record` error if it is not TOML, or has none. */
export function handsIn(holdem: Game<Holdem>, text: string): FoundHand<Holdem>[] {
  if (text.length > LIMITS.recordBytes)
    throw badHistory(`It is longer than ${LIMITS.recordBytes / 2 ** 20} MB.`);
  const whole = parseToml(text);
  const found = (heading: string | null, table: Table): FoundHand<Holdem> => ({
    heading,
    read: () => readHand(holdem, readFields(table)),
  });
  // A name that begins with _ is an annotator's own field.
  const headed = Object.entries(whole).flatMap(([heading, value]) =>
    isTable(value) && !heading.startsWith("_") ? found(heading, value) : [],
  );
  if ("variant" in whole || "actions" in whole) return [found(null, whole)];
  if (headed.length === 0) throw badHistory("There is no hand history in it.");
  return headed;
}
