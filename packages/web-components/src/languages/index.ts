import type { SomeOf } from "@parlour/core/internal";
import { pageLanguages } from "../dom/page-languages.ts";
import type { Catalogue } from "./catalogue.ts";

export type { Catalogue };

/** Some of a catalogue's phrases, or a book for a game of one's own, under its id. */
export type Phrases = SomeOf<Catalogue>;

// A page without a bundler finds them as `parlourLanguages`.
const languages = pageLanguages();

/** Adds a language, or replaces phrases of one. Elements that are already drawn follow. */
export function addPhrases(phrases: Phrases): void {
  languages?.add(phrases);
}
