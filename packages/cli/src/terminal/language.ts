import type { Language, Phrasebook, Said } from "@parlour/core";
import { ENGLISH, type Translations } from "@parlour/core/internal";

// A run of the command has one language, which is set before anything is printed.

let reader = { language: ENGLISH, flags: [] as readonly string[] };

/** `flags` are the words of the call that chose it, if any did. */
export function setLanguage(language: Language, flags: readonly string[]): void {
  reader = { language: withCache(language), flags };
}

export function currentLanguage(): Language {
  return reader.language;
}

/** A book's phrases in the reader's language. */
export function localised<Phrases>(book: Phrasebook<string, Phrases>): Phrases {
  return book.in(reader.language);
}

export function localisedMessage(said: Said): string {
  return reader.language.reword(said);
}

/** The flags to add to a suggested command, so that it runs in the same language. */
export function languageFlags(): readonly string[] {
  return reader.flags;
}

/** Caches the merged phrasebooks, since every line of a game asks for them again. */
function withCache(language: Language): Language {
  const books = new Map<object, object>();
  return {
    ...language,
    phrases<Phrases extends object>(
      name: string,
      english: Phrases,
      translations?: Translations<Phrases>,
    ): Phrases {
      if (!books.has(english)) books.set(english, language.phrases(name, english, translations));
      return books.get(english) as Phrases;
    },
  };
}
