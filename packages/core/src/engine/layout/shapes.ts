// Small readers for plain data. Each gives back what it was given, or throws an error that says where the fault is.

import { didYouMean } from "../../basics/did-you-mean.ts";
import { listed, quoted } from "../../basics/english.ts";
import { ParlourError } from "../../basics/errors.ts";

/** `path` names the value, as in `layout.seats[0].badge`. */
export type Reader<Value> = (given: unknown, path: string) => Value;

export function fault(path: string, problem: string): ParlourError {
  return new ParlourError("bad-game", `${path} ${problem}`);
}

export function valueThat<Value>(fits: (given: unknown) => boolean, expected: string): Reader<Value> {
  return (given, path) => {
    if (!fits(given)) throw fault(path, `should be ${expected}, and is ${quoted(given)}.`);
    return given as Value;
  };
}

export const text = valueThat<string>((given) => typeof given === "string", "text");
export const flag = valueThat<boolean>((given) => typeof given === "boolean", "true or false");

export function wholeNumber(min: number, max: number): Reader<number> {
  return valueThat(
    (given) => Number.isInteger(given) && Number(given) >= min && Number(given) <= max,
    `a whole number from ${min} to ${max}`,
  );
}

export function oneOf<const Word extends string>(...words: Word[]): Reader<Word> {
  return valueThat((given) => words.includes(given as Word), listed(words.map(quoted), "or"));
}

/** Null counts as left out, so that a view's null can be passed on as it is. */
export function optional<Value>(read: Reader<Value>): Reader<Value | undefined> {
  return (given, path) => (given === undefined || given === null ? undefined : read(given, path));
}

export function listOf<Item>(read: Reader<Item>, most: number): Reader<Item[]> {
  return (given, path) => {
    const list = valueThat<unknown[]>(Array.isArray, "a list")(given, path);
    if (list.length > most) throw fault(path, `has ${list.length} items, and the most is ${most}.`);
    return Array.from(list, (item, index) => read(item, `${path}[${index}]`));
  };
}

export const anObject = valueThat<Record<string, unknown>>(
  (given) => typeof given === "object" && given !== null && !Array.isArray(given),
  "an object",
);

/** An object with these fields and no others. Those that are left out stay out. */
export function objectOf<Shape extends object>(fields: {
  readonly [Name in keyof Shape]-?: Reader<Shape[Name]>;
}): Reader<Shape> {
  const names = Object.keys(fields);
  return (given, path) => {
    const object = anObject(given, path);
    // A `Card` has no fields of its own, and would pass for one that is face down.
    if (Object.getPrototypeOf(Object.getPrototypeOf(object) ?? object) !== null)
      throw fault(path, "should be plain data, and is an instance of a class.");
    const stray = Object.keys(object).find((name) => !names.includes(name));
    if (stray !== undefined) {
      const advice = didYouMean(stray, names) || ` It may have ${listed(names)}.`;
      throw fault(path, `can't have ${quoted(stray)}.${advice}`);
    }
    const entries = Object.entries<Reader<unknown>>(fields).map(
      ([name, read]) => [name, read(object[name], `${path}.${name}`)] as const,
    );
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Shape;
  };
}
