import { phrasebook } from "@parlour/core/internal";

/** A setting in a form, by the name of its attribute. */
export interface Subject {
  readonly game: string;
  readonly flag: string;
  readonly label: string;
  readonly min?: number;
  readonly max?: number;
}

/** What the gallery and the server's pages have in common. The English about an option is the rules' own. */
export const sitePhrases = phrasebook("site", {
  language: "Language",
  /** What an empty field stands for. */
  usual: (_subject: Subject, english: string) => english,
  /** For what can't be read as a number or a list. `why` is in the reader's language already. */
  unread: ({ flag }: Subject, why: string) => `${flag}: ${why}`,
  /** Why a field's value won't do. */
  refused: (_subject: Subject, english: string) => english,
});
