import type { Said } from "../basics/said.ts";

export type { Said };

/** A book's phrases in other languages, by tag. Each is used once that language is loaded. */
export type Translations<Phrases> = Readonly<Record<string, Partial<Phrases>>>;

/** What a reader reads in. Whatever it has no phrase for stays English. */
export interface Language {
  /** As in a `lang` attribute: "fr", "pt-BR". */
  readonly tag: string;
  /** The book called `name`: its English, under its own translation, under whatever catalogues have for it. */
  phrases<Phrases extends object>(
    name: string,
    english: Phrases,
    translations?: Translations<Phrases>,
  ): Phrases;
  /** Words again what was said in English by code that didn't know its reader. */
  reword(said: Said): string;
}

export const ENGLISH: Language = {
  tag: "en",
  phrases: (_name, english) => english,
  reword: ({ message }) => message,
};
