import {
  ENGLISH,
  type Language,
  type Phrasebook,
  type Said,
  type Translations,
} from "@parlour/core/internal";

// A command has one reader, whose language is settled before anything is said.

let reader = { language: ENGLISH, flags: [] as readonly string[] };

/** `flags` are the words of the call that chose it, if any did. */
export function speak(language: Language, flags: readonly string[]): void {
  reader = { language: remembering(language), flags };
}

export function readersLanguage(): Language {
  return reader.language;
}

/** A book's phrases in the reader's language. */
export function spoken<Phrases>(book: Phrasebook<string, Phrases>): Phrases {
  return book.in(reader.language);
}

export function reworded(said: Said): string {
  return reader.language.reword(said);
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
