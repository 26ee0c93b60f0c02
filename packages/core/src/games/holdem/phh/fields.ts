import * as v from "valibot";
import { quoted } from "../../../authoring.ts";
import { badHistory } from "./actions.ts";

const VARIANTS = new Map([
  ["FT", "fixed-limit Texas hold'em"],
  ["NS", "short-deck hold'em"],
  ["PO", "pot-limit Omaha"],
  ["FO/8", "Omaha high-low"],
  ["F7S", "seven-card stud"],
  ["F7S/8", "seven-card stud high-low"],
  ["FR", "razz"],
  ["N2L1D", "deuce-to-seven single draw"],
  ["F2L3D", "deuce-to-seven triple draw"],
  ["FB", "badugi"],
]);

// Each message finishes the sentence "… should be".
const AMOUNT = "an amount, not below 0";
const AMOUNTS = "a list of amounts, none below 0";
const BLINDS = "a list of amounts";
const amounts = v.array(v.pipe(v.number(AMOUNTS), v.finite(AMOUNTS), v.minValue(0, AMOUNTS)), AMOUNTS);
/** `inf` is a stack that isn't known. */
const stacks = v.array(v.pipe(v.number(AMOUNTS), v.minValue(0, AMOUNTS)), AMOUNTS);
const name = v.fallback(v.pipe(v.union([v.string(), v.number(), v.bigint()]), v.transform(String)), "");

const schema = v.object({
  antes: amounts,
  /** One below 0 is a newcomer's post. */
  blinds_or_straddles: v.array(v.pipe(v.number(BLINDS), v.finite(BLINDS)), BLINDS),
  min_bet: v.optional(v.pipe(v.number(AMOUNT), v.finite(AMOUNT), v.minValue(0, AMOUNT))),
  ante_trimming_status: v.optional(v.boolean("true or false"), false),
  starting_stacks: stacks,
  actions: v.array(v.string("a list of text"), "a list of text"),
  // A hand can be played without the rest, so a bad one spoils nothing.
  players: v.fallback(v.array(name), []),
  finishing_stacks: v.fallback(v.optional(stacks), undefined),
  winnings: v.fallback(v.optional(amounts), undefined),
  /** Parlour's own field, since whole amounts don't show that a pot is to be split in cents. */
  _decimals: v.fallback(v.optional(v.picklist([0, 1, 2])), undefined),
  /** Parlour's own too, for a hand in which someone who left folded before their turn. */
  _folds_out_of_turn: v.fallback(v.optional(v.boolean()), undefined),
});

export const USED_FIELDS = ["variant", ...Object.keys(schema.entries)];

/** What is read of a hand. Its other fields, such as the venue, are left alone. */
export type Fields = v.InferOutput<typeof schema>;

export function readFields(table: Readonly<Record<string, unknown>>): Fields {
  const { variant } = table;
  if (variant === undefined) throw badHistory('It has no "variant".');
  const code = typeof variant === "string" ? variant.trim().toUpperCase() : "";
  if (code !== "NT") {
    const title = VARIANTS.get(code);
    throw badHistory(
      `Its variant is ${quoted(variant)}${title ? `, ${title}` : ""}. Only "NT", no-limit Texas hold'em, can be read.`,
    );
  }
  const result = v.safeParse(schema, table, { abortEarly: true });
  if (!result.success) {
    const [{ path, input, message }] = result.issues;
    const field = String(path?.[0].key);
    throw badHistory(
      input === undefined
        ? `It has no "${field}".`
        : `Its "${field}" should be ${message}, but has ${quoted(input)}.`,
    );
  }
  const fields = result.output;
  const { length } = fields.starting_stacks;
  if (length < 2 || length > 10)
    throw badHistory(`Hold'em takes 2 to 10 players, and its "starting_stacks" has ${length}.`);
  for (const field of ["antes", "blinds_or_straddles"] as const) {
    const listed = fields[field].length;
    if (listed > length) throw badHistory(`Its "${field}" has ${listed} entries, for ${length} players.`);
  }
  if (![...fields.antes, ...fields.blinds_or_straddles].some(Boolean))
    throw badHistory("It has neither blinds nor antes.");
  return fields;
}
