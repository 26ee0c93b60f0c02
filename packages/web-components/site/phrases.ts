import { phrasebook } from "@parlour/core";

/** A field of a form, as a refusal speaks of it. */
export interface Subject {
  /** The name of its flag or attribute. */
  readonly flag: string;
  readonly label: string;
}

/** What the gallery and the server's pages have in common. */
export const sitePhrases = phrasebook("site", {
  language: "Language",
  /** For what can't be read as a number or a list. `why` is in the reader's language already. */
  unread: ({ flag }: Subject, why: string) => `${flag}: ${why}`,
  /** The rules say only in English what is wrong with a value, so another language says all that a right one `needs`. */
  refused: (_subject: Subject & { readonly needs: string }, english: string) => english,
});
