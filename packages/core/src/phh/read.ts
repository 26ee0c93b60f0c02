import { LIMITS, SIZE_LIMIT } from "../basics/limits.ts";
import { badHistory } from "./actions.ts";
import { readFields } from "./fields.ts";
import { readHand, type ReadHand } from "./hand.ts";
import { isTable, parseToml, type Table } from "./toml.ts";

export interface FoundHand {
  /** What it stands under in a file of many, such as "1". Null in a file of one. */
  readonly heading: string | null;
  /** Throws a `bad-record` error that names the action at fault, which spoils no other hand. */
  read(): ReadHand;
}

/** The hands in the text of a .phh or .phhs file. Throws a `bad-record` error if it is not TOML, or has none. */
export function handsIn(text: string): FoundHand[] {
  if (text.length > LIMITS.recordBytes) throw badHistory(`It is longer than ${SIZE_LIMIT}.`);
  const whole = parseToml(text);
  const found = (heading: string | null, table: Table): FoundHand => ({
    heading,
    read: () => readHand(readFields(table)),
  });
  // A name that begins with _ is an annotator's own field.
  const headed = Object.entries(whole).flatMap(([heading, value]) =>
    isTable(value) && !heading.startsWith("_") ? found(heading, value) : [],
  );
  if ("variant" in whole || "actions" in whole) return [found(null, whole)];
  if (headed.length === 0) throw badHistory("There is no hand history in it.");
  return headed;
}
