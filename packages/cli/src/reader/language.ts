import { games, type Game } from "@parlour/core";
import {
  ENGLISH,
  languageFor,
  type AnyCatalogue,
  type Language,
  type Phrasebook,
  type Said,
} from "@parlour/core/internal/language";

// A command has one reader, whose language is settled before anything is said.

interface Choice {
  readonly tag: string;
  readonly builtIn: readonly AnyCatalogue[];
  readonly authors: readonly AnyCatalogue[];
  /** The words of the call that chose it, if any did. */
  readonly flags: readonly string[];
}

let reader = { whole: ENGLISH, authorsOnly: ENGLISH, flags: [] as readonly string[] };

export function speak({ tag, builtIn, authors, flags }: Choice): void {
  const [whole, authorsOnly] = [languageFor(tag, [...builtIn, ...authors]), languageFor(tag, authors)];
  reader = { whole: remembering(whole), authorsOnly: remembering(authorsOnly), flags };
}

/** A book's phrases in the reader's language. */
export function spoken<Phrases>(book: Phrasebook<string, Phrases>): Phrases {
  return book.in(reader.whole);
}

export function reworded(said: Said): string {
  return reader.whole.reword(said);
}

/** The reader's language at a table of `game`. A game from outside takes no built-in book, whatever its id. */
export function languageAt(game: Game): Language {
  const { whole, authorsOnly } = reader;
  if (games.includes(game)) return whole;
  return {
    tag: whole.tag,
    phrases: (name, english) => (english === game.words ? authorsOnly : whole).phrases(name, english),
    reword: (said) => (said.phrase?.[0] === game.id ? authorsOnly : whole).reword(said),
  };
}

/** What a call that is suggested to the reader needs, to be in the same language. */
export function languageFlags(): readonly string[] {
  return reader.flags;
}

/** Every line of a game asks for its books again. */
function remembering(language: Language): Language {
  const books = new Map<object, object>();
  return {
    ...language,
    phrases<Phrases extends object>(name: string, english: Phrases): Phrases {
      if (!books.has(english)) books.set(english, language.phrases(name, english));
      return books.get(english) as Phrases;
    },
  };
}
