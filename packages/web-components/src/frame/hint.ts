import { moveWording, type Game } from "@parlour/core";
import { decimalsOf, moveInUnits } from "@parlour/core/internal";
import { tablePhrases, type Narration } from "@parlour/table/internal";

/** The hint that was asked for, if one was, with any amount as the table shows it. */
export function hintText({ rules }: Game, { state, words, language }: Narration): string | undefined {
  const { hint, amount, options } = state;
  if (!hint) return undefined;
  const move = moveInUnits(hint.move, amount, language, decimalsOf(rules.options.all, options));
  return tablePhrases.in(language).hint(moveWording(words, move), language.reword(hint.reason));
}
