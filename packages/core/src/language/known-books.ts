import leven from "leven";
import { didYouMean } from "../basics/did-you-mean.ts";
import { quoted } from "../basics/english.ts";

type Book = Readonly<Record<string, unknown>>;

const KEY = Symbol.for("parlour.books");

/** Each script of a page has its own copy of this module, so they keep one list between them. */
function declared(): { books: Map<string, Book>; count: number } {
  const shared = globalThis as { [KEY]?: ReturnType<typeof declared> };
  return (shared[KEY] ??= { books: new Map(), count: 0 });
}

/** Notes which phrases a book has. Several modules may each declare a part of one book. */
export function declareBook(name: string, phrases: object): void {
  const all = declared();
  all.books.set(name, { ...all.books.get(name), ...phrases });
  all.count++;
}

/** It grows whenever more code is loaded, after which there may be more misspellings to find. */
export function declaredBookCount(): number {
  return declared().count;
}

/**
 * A sentence for each name in a catalogue that nothing will ask for. A catalogue may have books for games that aren't
 * loaded, so an unknown book counts only if its name and its phrases are much like those of a known one.
 */
export function misspellingsIn(catalogue: object): string[] {
  if ("builtIn" in catalogue) return [];
  const { books } = declared();
  return Object.entries(catalogue).flatMap(([name, book]: [string, unknown]) => {
    if (!isBook(book)) return [];
    const known = books.get(name);
    if (known) return strangersIn(book, known, name);
    const meant = [...books].find(
      ([other, phrases]) => isSlipFor(name, other) && Object.keys(book).some((key) => key in phrases),
    );
    return meant ? `There is no book ${quoted(name)}. Did you mean "${meant[0]}"?` : [];
  });
}

function strangersIn(book: Book, known: Book, path: string): string[] {
  return Object.entries(book).flatMap(([key, entry]) => {
    if (!Object.hasOwn(known, key))
      return `${quoted(path)} has no phrase ${quoted(key)}.${didYouMean(key, Object.keys(known))}`;
    const inner = known[key];
    return isBook(entry) && isBook(inner) ? strangersIn(entry, inner, `${path}.${key}`) : [];
  });
}

/** Strict enough to tell "warBoard" from "diceBoard". */
function isSlipFor(typed: string, name: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  return leven(plain(typed), plain(name)) <= 2;
}

export function isBook(value: unknown): value is Book {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
