import type { Language, Translations } from "../../language/language.ts";
import { phrasebook, worded } from "../../language/phrasebook.ts";
import { unaccented } from "../../language/unaccented.ts";
import type { NamedOption } from "../options/option-set.ts";
import { optionWording, type Wording } from "./wording.ts";

export type Choice = readonly [value: string, label: string];

/** An option, or as much of one as a server tells a page. */
type KnownOption = Pick<NamedOption, "name" | "flag" | "about"> & Partial<NamedOption>;

export const optionPhrases = phrasebook("optionValues", {
  /** What an option takes, where its game's book doesn't say. */
  accepts: (
    ...[option]: [
      option: Pick<NamedOption, "accepts" | "min" | "max" | "longest">,
      choices?: readonly Choice[],
    ]
  ) => option.accepts,
});

/** One of a game's options, as it is shown and typed in a language. */
export interface WordedOption {
  /** For an option that has none, it is the flag in lower case, with spaces for its hyphens. */
  readonly label: string;
  readonly about: string;
  /** What its flag takes, as a noun phrase. */
  readonly accepts: string;
  /** All that a right value needs. A language gives this in place of the game's reason for a refusal, which is English. */
  readonly needs: string;
  readonly choices?: readonly Choice[];
  /** Only for a default that is described, since it is no one value. */
  readonly defaultText?: string;
  /** The default as it is shown, whether described or a value. */
  readonly usual?: string;
  /** The text of a value, with each choice under its label. */
  show(value: unknown): string;
  /** What was typed, with the choice itself in place of any choice's label. */
  read(typed: string): string;
}

export function wordOption(
  game: { readonly id: string; readonly translations?: Translations<object> },
  option: KnownOption,
  language: Language,
): WordedOption {
  // An option's English is on the option, so the game's English words aren't needed.
  const book = language.phrases(game.id, {} as Wording, game.translations ?? {});
  const wording = optionWording(book, option.name);
  const labelOf = (choice: string): string =>
    entryIn(wording?.choices, choice) ?? entryIn(option.choiceLabels, choice) ?? choice;
  const choices = option.choices?.map((choice): Choice => [choice, labelOf(choice)]);
  const accepts =
    entryIn(wording, "accepts") ?? optionPhrases.in(language).accepts({ accepts: "", ...option }, choices);
  const defaultText = option.defaultText && (entryIn(wording, "defaultText") ?? option.defaultText);

  function show(value: unknown): string {
    const text = option.toText?.(value) ?? String(value);
    if (choices) return text.replace(/[^,]+/g, labelOf);
    // A default that names a seat, such as "Explorer", is translated as that name is.
    return (value === option.default ? entryIn(book.names, text.toLowerCase()) : undefined) ?? text;
  }

  const choiceLabelled = (typed: string): string | undefined =>
    choices?.find(([, label]) => unaccented(label) === unaccented(typed.trim()))?.[0];

  return {
    label: entryIn(wording, "label") ?? option.label ?? option.flag.replaceAll("-", " "),
    about: entryIn(wording, "about") ?? option.about,
    accepts,
    needs: entryIn(wording, "needs") ?? accepts,
    choices,
    defaultText,
    usual: defaultText ?? (option.default === undefined ? undefined : show(option.default)),
    show,
    read: (typed) => typed.replace(/[^,]+/g, (part) => choiceLabelled(part) ?? part),
  };
}

/** The option under the words of its flag, for help, for a pipe, and for an author who will write those words. */
export function withoutLabels<Known extends KnownOption>(option: Known): Known {
  return { ...option, label: undefined, choiceLabels: undefined };
}

/** A catalogue may give any phrase as a function. */
function entryIn(entries: object | undefined, key: string): string | undefined {
  const entry: unknown = entries && Object.hasOwn(entries, key) ? Reflect.get(entries, key) : undefined;
  return worded(entry, []) as string | undefined;
}
