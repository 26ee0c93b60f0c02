import type { Game, Language, NamedOption } from "@parlour/core";
import { withoutLabels, wordOption, type WordedOption } from "@parlour/core/internal";
import { settingPhrases } from "./phrases.ts";

/** An option's entry in help: `--players <number>`, and its description. */
export function optionHelp(
  game: Game,
  option: NamedOption,
  language: Language,
): [usage: string, description: string] {
  const placeholder = settingPhrases.in(language).placeholder(option.placeholder);
  return [
    `--${option.flag} <${placeholder}>`,
    describeOption(wordOption(game, withoutLabels(option), language), language),
  ];
}

/** What it does, takes and defaults to. */
export function describeOption({ about, accepts, usual }: WordedOption, language: Language): string {
  return settingPhrases.in(language).description(about, accepts, usual);
}
