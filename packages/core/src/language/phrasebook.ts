import { declareBook } from "./known-books.ts";
import type { Language, Said, Translations } from "./language.ts";

type ValuesOf<Entry> = Entry extends (...values: infer Values) => string ? Values : [];

/** The phrases of one part of the product. Each is a whole sentence or label, or a function that makes one. */
export interface Phrasebook<Name extends string = string, Phrases = object> {
  readonly name: Name;
  in(language: Language): Phrases;
  /** For code that doesn't know who will read it, such as a host or a bot. The values must be plain JSON. */
  say<Key extends keyof Phrases & string>(key: Key, ...values: ValuesOf<Phrases[Key]>): Said;
}

/** A game's books bring their `translations` with them. Those of Parlour's other books are in each language's catalogue. */
export function phrasebook<Name extends string, Phrases extends object>(
  name: Name,
  english: Phrases,
  translations?: Readonly<Record<string, NoInfer<Phrases>>>,
): Phrasebook<Name, Phrases> {
  declareBook(name, english);
  return {
    name,
    in: (language) => language.phrases(name, english, translations),
    say: (key, ...values) => ({
      message: worded(english[key], values) as string,
      phrase: [name, key, ...values],
      ...(translations && { translations: translatedIn(translations, key, values) }),
    }),
  };
}

/** One phrase in each language that has it. */
export function translatedIn(
  translations: Translations<object>,
  key: string,
  values: readonly unknown[],
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(translations).flatMap(([lang, book]) => {
      const text = worded(Reflect.get(book, key), values);
      return typeof text === "string" ? [[lang, text]] : [];
    }),
  );
}

export function worded(entry: unknown, values: readonly unknown[]): unknown {
  return typeof entry === "function" ? (entry as (...values: unknown[]) => unknown)(...values) : entry;
}

/** Every phrase of some books, by name: what a language must have to be complete. */
export type BooksOf<Books extends { readonly name: string; in(language: Language): unknown }> = {
  readonly [Book in Books as Book["name"]]: ReturnType<Book["in"]>;
};
