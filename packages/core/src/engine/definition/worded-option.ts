import type { Language, Translations } from "../../language/language.ts";
import { phrasebook } from "../../language/phrasebook.ts";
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
  /** Without a translation, it is the flag in lower case, with spaces for its hyphens. */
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
  const choices = option.choices?.map((choice): Choice => [
    choice,
    entryIn(wording?.choices, choice) ?? choice,
  ]);
  const accepts = wording?.accepts ?? optionPhrases.in(language).accepts({ accepts: "", ...option }, choices);
  const defaultText = option.defaultText && (wording?.defaultText ?? option.defaultText);

  function show(value: unknown): string {
    const text = option.toText?.(value) ?? String(value);
    if (choices) return text.replace(/[^,]+/g, (choice) => entryIn(wording?.choices, choice) ?? choice);
    // A default that names a seat, such as "Explorer", is translated as that name is.
    return (value === option.default ? entryIn(book.names, text.toLowerCase()) : undefined) ?? text;
  }

  const choiceLabelled = (typed: string): string | undefined =>
    choices?.find(([, label]) => unaccented(label) === unaccented(typed.trim()))?.[0];

  return {
    label: wording?.label ?? option.flag.replaceAll("-", " "),
    about: wording?.about ?? option.about,
    accepts,
    needs: wording?.needs ?? accepts,
    choices,
    defaultText,
    usual: defaultText ?? (option.default === undefined ? undefined : show(option.default)),
    show,
    read: (typed) => typed.replace(/[^,]+/g, (part) => choiceLabelled(part) ?? part),
  };
}

function entryIn(entries: Readonly<Record<string, string>> | undefined, key: string): string | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}
