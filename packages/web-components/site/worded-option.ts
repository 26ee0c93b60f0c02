import {
  optionWording,
  withTypedLists,
  type Language,
  type OptionShape,
  type Wording,
} from "@parlour/core/internal";
import { sitePhrases, type Subject } from "./phrases.ts";

/** One of a game's options, in English. */
interface PlainOption extends Subject, OptionShape {
  readonly name: string;
  readonly about: string;
  readonly usual?: string;
  readonly choices?: readonly string[];
}

export type Choice = readonly [value: string, label: string];

export interface WordedOption extends Subject {
  readonly about: string;
  /** What it is when it is left alone. */
  readonly usual?: string;
  readonly choices?: readonly Choice[];
}

/** An option as a form shows it. `usual` is the text of its flag, or describes it. */
export function wordedOption(option: PlainOption, language: Language): WordedOption {
  const { game, name, choices } = option;
  // A field has room for only the first clause of a default that is described.
  const usual = option.usual?.replace(/, .*/, "");
  // Only a translation has words for options, so the game's English isn't needed.
  const wording = optionWording(language.phrases(game, {} as Wording), name);
  const labelOf = (choice: string): string => wording?.choices?.[choice] ?? choice;
  return {
    ...option,
    label: wording?.label ?? option.label,
    about: withTypedLists(option, wording?.about ?? option.about),
    usual: usual && (choices ? labelOf(usual) : sitePhrases.in(language).usual(option, usual)),
    choices: choices?.map((choice) => [choice, labelOf(choice)]),
  };
}
