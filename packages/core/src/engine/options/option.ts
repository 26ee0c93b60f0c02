import * as v from "valibot";
import { listed } from "../../basics/english.ts";

/** One option of a game. Its flag, attribute, prompt, help and validation all come from this. */
export interface Option<Value = unknown> {
  /** What a player's form or menu calls it. Default: its flag, with spaces for the hyphens. */
  readonly label?: string;
  /** What it does, as a sentence. */
  readonly about: string;
  /** What it takes, as a noun phrase: "a whole number from 2 to 8". */
  readonly accepts: string;
  /** Stands for the value in usage text: `--players <number>`. */
  readonly placeholder: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly default?: Value;
  /** For an option that a game gains later: how a stored record or table that doesn't name it was played. */
  readonly formerDefault?: Value;
  /** Describes a default that depends on the other options. */
  readonly defaultText?: string;
  readonly choices?: readonly string[];
  /** What a player's form or menu calls each choice. A label can be typed, so it has no comma or slash. */
  readonly choiceLabels?: Readonly<Record<string, string>>;
  readonly min?: number;
  readonly max?: number;
  /** The most characters in its text. */
  readonly longest?: number;
  /** Its value is a list of rows, so the command reads it from a file. */
  readonly multiline?: boolean;
  /** It fixes what should be hidden, such as the deal, so no seat is told its value. */
  readonly isSecret?: boolean;
  /** Few would want it, so a menu or a table leaves it out. */
  readonly isObscure?: boolean;
  /** A lobby shows it beside the seats, and not among the further options. */
  readonly isProminent?: boolean;
  /** What a lobby suggests for an online table, in place of the default. */
  readonly suggested?: Value;
  /** It is the number of seats, which menus and forms ask for first. */
  readonly isSeatCount?: boolean;
  /** It resolves to a list with an item for each seat, which a form lengthens or cuts when the number of seats changes. */
  readonly isPerSeat?: boolean;
  /** It counts chips: one amount, or a list of them. A person reads and types them with the game's decimals. */
  readonly isChips?: boolean;
  /** Its value, from 0 to 2, is how many decimals the game's chips are shown with. */
  readonly isDecimals?: boolean;
  /** Reads a flag or an attribute. The schema checks the result afterwards. */
  fromText(text: string): unknown;
  toText(value: Value): string;
}

interface Described<Value> {
  label?: string;
  about: string;
  default?: Value;
  defaultText?: string;
}

/** Keeps track, in the type, of whether an option always has a value. */
type Built<Value, Spec> = Option<Value> & (Spec extends { default: unknown } ? { default: Value } : unknown);

function build<Value, Spec extends Described<Value>>(
  spec: Spec,
  kind: Omit<Option<Value>, "about">,
): Built<Value, Spec> {
  return { ...kind, ...spec } as Option<Value> as Built<Value, Spec>;
}

function anyCase<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<unknown, Choice> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(choices));
}

export function wholeNumberOption<Spec extends Described<number> & { min: number; max: number }>(
  spec: Spec,
): Built<number, Spec> {
  return build<number, Spec>(spec, {
    accepts: `a whole number from ${spec.min} to ${spec.max}`,
    placeholder: "number",
    schema: v.pipe(v.number(), v.integer(), v.minValue(spec.min), v.maxValue(spec.max)),
    fromText: (text) => (/^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text),
    toText: String,
  });
}

export function choiceOption<const Choice extends string, const Spec extends Described<NoInfer<Choice>>>(
  choices: readonly Choice[],
  spec: Spec,
): Built<Choice, Spec> {
  return build<Choice, Spec>(spec, {
    accepts: listed(choices, "or"),
    placeholder: "choice",
    choices,
    schema: anyCase(choices),
    fromText: (text) => text,
    toText: (choice) => choice,
  });
}

/** One choice for every seat, or a list with one for each. */
export function choicePerSeatOption<
  const Choice extends string,
  const Spec extends Described<NoInfer<Choice>>,
>(choices: readonly Choice[], spec: Spec): Built<Choice | readonly Choice[], Spec> {
  const one = anyCase(choices);
  return build<Choice | readonly Choice[], Spec>(spec, {
    accepts: listed(choices, "or"),
    placeholder: "list",
    isPerSeat: true,
    choices,
    schema: v.lazy((given) => (Array.isArray(given) && given.length > 0 ? v.array(one) : one)),
    fromText: (text) => (text.includes(",") ? text.split(",") : text),
    toText: (value) => (typeof value === "string" ? value : value.join(",")),
  });
}

export function textOption<Spec extends Described<string> & { longest: number }>(
  spec: Spec,
): Built<string, Spec> {
  return build<string, Spec>(spec, {
    accepts: `text of 1 to ${spec.longest} characters`,
    placeholder: "text",
    schema: v.pipe(
      v.string(),
      v.trim(),
      v.check((text) => hasLength(text, spec.longest)),
    ),
    fromText: (text) => text,
    toText: (text) => text,
  });
}

/** Whether `text` has from 1 to `longest` characters, counting an emoji's two code units as one. */
export function hasLength(text: string, longest: number): boolean {
  if (text.length <= longest) return text !== "";
  return text.length <= 2 * longest && Array.from(text).length <= longest;
}
