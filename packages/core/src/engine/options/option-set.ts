import * as v from "valibot";
import { blaming, optionError } from "../../basics/errors.ts";
import { LONGEST_TEXT } from "../../basics/limits.ts";
import type { Option } from "./option.ts";
import { didYouMean } from "../../basics/did-you-mean.ts";
import { counted, listed, quoted } from "../../basics/english.ts";

type Fields = Record<string, Option>;
type ValueOf<Field> = Field extends Option<infer Value> ? Value : never;

/** Options as a caller gives them: any may be left out. */
type Given<F extends Fields> = { readonly [Name in keyof F]?: ValueOf<F[Name]> };

/** Any option may also be given as the text that its flag takes. */
export type OrAsText<GivenOptions> = {
  readonly [Name in keyof GivenOptions]: GivenOptions[Name] extends string | undefined
    ? GivenOptions[Name]
    : GivenOptions[Name] | string;
};

/** Options after each has been checked on its own, and the plain defaults filled in. */
type Checked<F extends Fields> = {
  readonly [Name in keyof F]: ValueOf<F[Name]> | (F[Name] extends { default: unknown } ? never : undefined);
};

export interface NamedOption extends Option {
  /** As in code and records: `maxBattles`. */
  readonly name: string;
  /** As in flags and attributes: `max-battles`. */
  readonly flag: string;
}

export interface OptionSet<GivenOptions = object, Options = object> {
  readonly all: readonly NamedOption[];
  /** Checks options and spells out every default, as frozen plain data. Throws an `OptionError`. */
  resolve(given?: GivenOptions | OrAsText<GivenOptions> | Options): Options;
  /** Reads flags, attributes or answers, keyed by option name, and checks each on its own. */
  fromText(texts: Readonly<Record<string, string | undefined>>): GivenOptions;
}

export type GivenOptionsOf<Set> = Set extends { fromText(texts: never): infer Given } ? Given : never;

export function flagFor(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The options that a seat may know. */
export function withoutSecrets({ all }: Pick<OptionSet, "all">, options: object): object {
  const shown: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options))
    if (!all.some((option) => option.isSecret && option.name === name)) shown[name] = value;
  return shown;
}

/** A stored record's or table's options, with the former default of each that it doesn't name. */
export function withFormerDefaults({ all }: Pick<OptionSet, "all">, stored: unknown = {}): unknown {
  if (typeof stored !== "object" || stored === null || Array.isArray(stored)) return stored;
  const given = stored as Record<string, unknown>;
  const unnamed = all.filter(
    ({ name, flag, formerDefault }) =>
      formerDefault !== undefined && (given[name] ?? given[flag] ?? null) === null,
  );
  return { ...given, ...Object.fromEntries(unnamed.map(({ name, formerDefault }) => [name, formerDefault])) };
}

/** `settle` checks options against each other, and fills in the defaults that depend on others. */
export function defineOptions<F extends Fields, Options extends object = Checked<F>>(
  fields: F,
  settle?: (checked: Checked<F>) => Options,
): OptionSet<Given<F>, Options> {
  const all = Object.entries(fields).map(([name, option]) => ({ ...option, name, flag: flagFor(name) }));
  // A simulation starts millions of games from one set of options, and checks it once.
  const resolved = new WeakSet<object>();
  let defaults: Options | undefined;

  function resolve(given?: unknown): Options {
    if (given === undefined) return (defaults ??= resolve({}));
    if (typeof given !== "object" || given === null || Array.isArray(given)) {
      throw optionError("options", `${quoted(given)} is not an object of options.`);
    }
    if (resolved.has(given)) return given as Options;
    const checked = checkEach(all, given as Record<string, unknown>);
    const options = frozen(settle ? settle(checked as Checked<F>) : (checked as Options));
    resolved.add(options);
    return options;
  }

  function fromText(texts: Readonly<Record<string, string | undefined>>): Given<F> {
    const given: Record<string, unknown> = {};
    for (const option of all) {
      const text = texts[option.name];
      if (text !== undefined) given[option.name] = read(option, text);
    }
    return given as Given<F>;
  }

  return { all, resolve, fromText };
}

function checkEach(all: readonly NamedOption[], given: Record<string, unknown>): Record<string, unknown> {
  const names = all.map(({ name }) => name);
  const stranger = Object.keys(given).find(
    (key) => !all.some(({ name, flag }) => key === name || key === flag),
  );
  if (stranger !== undefined) {
    const known = names.length > 0 ? ` There are ${listed(names)}.` : "";
    throw optionError(
      "options",
      `there is no option ${quoted(stranger)}.${didYouMean(stranger, names) || known}`,
    );
  }
  const checked: Record<string, unknown> = {};
  for (const option of all) {
    const { name, flag, schema } = option;
    if (flag !== name && given[name] !== undefined && given[flag] !== undefined) {
      throw optionError(name, `it is given twice, once as "${flag}".`);
    }
    const value = given[name] ?? given[flag] ?? option.default;
    if (value === undefined) continue;
    // Text that is a value already is not read again, so that checked options always pass unchanged.
    checked[name] =
      typeof value === "string" && !v.is(schema, value) ? read(option, value) : check(option, value);
  }
  return checked;
}

function read(option: NamedOption, text: string): unknown {
  if (text.length > LONGEST_TEXT) {
    throw optionError(option.name, `its text is longer than ${counted(LONGEST_TEXT, "character")}.`);
  }
  return check(
    option,
    blaming(option.name, () => option.fromText(text)),
  );
}

function check(option: NamedOption, value: unknown): unknown {
  const result = v.safeParse(option.schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const culprit = innermost(result.issues[0]).input;
  const hint = typeof culprit === "string" ? didYouMean(culprit, option.choices ?? []) : "";
  throw optionError(option.name, `${quoted(culprit)} is not ${option.accepts}.${hint}`);
}

/** In a list of choices, the one item at fault says more than the whole list. */
function innermost(issue: v.BaseIssue<unknown>): v.BaseIssue<unknown> {
  return issue.issues?.find(({ path }) => path !== undefined) ?? issue;
}

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
