import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { isBook } from "./known-books.ts";
import type { Language } from "./language.ts";
import { worded } from "./phrasebook.ts";

type Book = Readonly<Record<string, unknown>>;

/** One language's phrases, book by book. It may have only a few. */
export interface AnyCatalogue {
  /** The language's tag, such as "fr" or "fr-CA". */
  readonly lang: string;
}

/**
 * Spread into Parlour's own catalogues. A book that brings its translations with it takes nothing from these, so a game
 * whose id is "table" doesn't get the French of the book "table". It is an empty book, since a catalogue holds nothing else.
 */
export const BUILT_IN = { builtIn: {} };

type OrSilent<Entry> = Entry extends (...values: infer Values) => infer Result
  ? (...values: Values) => Result | undefined
  : Entry;

/** Any of a complete catalogue's phrases, and books of one's own. A function may give undefined, to leave a case as it was. */
export type SomeOf<Complete> = AnyCatalogue & {
  readonly [Name in Exclude<keyof Complete, "lang">]?: {
    readonly [Key in keyof Complete[Name]]?: OrSilent<Complete[Name][Key]>;
  };
} & Readonly<Record<string, unknown>>;

/** Throws a `bad-argument` error for anything that isn't the shape of a catalogue. */
export function checkCatalogue(given: unknown): AnyCatalogue {
  const { lang, ...books } = Object(given) as Book;
  if (typeof lang !== "string" || !/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(lang))
    throw new ParlourError("bad-argument", `A catalogue's lang is a tag such as "fr", not ${quoted(lang)}.`);
  for (const [name, book] of Object.entries(books)) {
    if (!isBook(book))
      throw new ParlourError("bad-argument", `${quoted(name)} is an object of phrases, not ${quoted(book)}.`);
  }
  return given as AnyCatalogue;
}

/**
 * The language that `tag` asks for. "fr-CA" takes the catalogues for "en", "fr" and "fr-CA", each over the one before,
 * and among those of one tag the later wins. A tag that has none is English.
 */
export function languageFor(tag: string, catalogues: readonly AnyCatalogue[]): Language {
  const subtags = tag.toLowerCase().split("-");
  const tags = new Set(["en", ...subtags.map((_, last) => subtags.slice(0, last + 1).join("-"))]);
  const layers = [...tags].flatMap((each) => catalogues.filter(({ lang }) => lang.toLowerCase() === each));

  const spoken = [...new Set(layers.map(({ lang }) => lang.toLowerCase()))];

  const phrases: Language["phrases"] = (name, english, translations) =>
    withTextAsIn(
      english,
      spoken
        .flatMap((each): unknown[] => [
          Object.entries(translations ?? {}).find(([lang]) => lang.toLowerCase() === each)?.[1],
          ...layers
            .filter((layer) => layer.lang.toLowerCase() === each && !(translations && "builtIn" in layer))
            .map((layer): unknown => Reflect.get(layer, name)),
        ])
        .filter(isBook)
        .reduce<typeof english>(laidOver, english),
    );

  return {
    tag: layers.at(-1)?.lang ?? "en",
    phrases,
    reword({ message, phrase: [book, key, ...values] = ["", ""], translations }) {
      const books =
        translations && Object.entries(translations).map(([lang, text]) => [lang, { [key]: text }] as const);
      const sentence = worded(phrases<Book>(book, {}, books && Object.fromEntries(books))[key], values);
      return typeof sentence === "string" ? sentence : message;
    },
  };
}

function laidOver<Phrases extends object>(beneath: Phrases, book: object): Phrases {
  const entries = Object.entries(book).map(([key, entry]: [string, unknown]) => {
    const under: unknown = Reflect.get(beneath, key);
    // Where a function is expected, plain text will do as well.
    const isFunction = typeof entry === "function" || typeof under === "function";
    const either = (...values: unknown[]): unknown => worded(entry, values) ?? worded(under, values);
    if (isFunction) return [key, either] as const;
    return [key, isBook(under) && isBook(entry) ? laidOver(under, entry) : (entry ?? under)] as const;
  });
  return { ...beneath, ...Object.fromEntries(entries) };
}

/** Where the English is plain text, a function that was given in its place is called, since its reader won't call it. */
function withTextAsIn<Phrases extends object>(english: Phrases, phrases: Phrases): Phrases {
  if (phrases === english) return phrases;
  const entries = Object.entries(phrases).map(([key, entry]: [string, unknown]) => {
    const original: unknown = Reflect.get(english, key);
    if (isBook(original) && isBook(entry)) return [key, withTextAsIn(original, entry)] as const;
    const isText = typeof original === "string" || Array.isArray(original);
    return [key, isText ? worded(entry, []) : entry] as const;
  });
  return Object.fromEntries(entries) as Phrases;
}

/** The same phrases, with every text that they hold or make passed through `rewrite`. */
export function rewritten<Phrases>(phrases: Phrases, rewrite: (text: string) => string): Phrases {
  const through = (value: unknown): unknown => {
    if (typeof value === "string") return rewrite(value);
    if (typeof value === "function") return (...values: unknown[]) => through(worded(value, values));
    if (Array.isArray(value)) return value.map(through);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, through(entry)]));
  };
  return through(phrases) as Phrases;
}
