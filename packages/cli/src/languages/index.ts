// The types of a module for `--lang`.

import type { SomeOf } from "@parlour/core/internal";
import type { Catalogue } from "./catalogue.ts";

export type { Catalogue };

/** Some of a catalogue's phrases, or a book for a game of one's own, under its id. */
export type Phrases = SomeOf<Catalogue>;
