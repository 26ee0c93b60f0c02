import type { SomeOf } from "@parlour/core/internal";
import type { Catalogue } from "./catalogue.ts";
import { PageLanguages } from "./page-languages.ts";

export type { Catalogue };

/** Some of a catalogue's phrases, or a book for a game of one's own, under its id. */
export type Phrases = SomeOf<Catalogue>;

// The first script to come serves them all. Node has no page to translate.
const page = globalThis as { parlourLanguages?: PageLanguages };
if ("document" in globalThis) page.parlourLanguages ??= new PageLanguages();

/** Adds a language, or replaces phrases of one. Elements that are already drawn follow. */
export function addPhrases(phrases: Phrases): void {
  page.parlourLanguages?.add(phrases);
}
