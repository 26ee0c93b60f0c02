import type { Game, Language, NamedOption } from "@parlour/core";
import {
  decimalsOf,
  numberPhrases,
  readOption,
  withTypedLists,
  wordOption,
  writeOption,
  type WordedOption,
} from "@parlour/core/internal";
import { WrongAnswer } from "../../terminal/input/questions.ts";

/**
 * An option at a keyboard, where numbers are in the reader's language and the table's units, and `/` splits a list. Its
 * `read` gives the text of the flag, or throws a `WrongAnswer`. `others` are the options that have been chosen so far.
 */
export function typedOption(
  game: Game,
  option: NamedOption,
  language: Language,
  others: object,
): WordedOption {
  const worded = wordOption(game, option, language);
  const decimals = decimalsOf(game.rules.options.all, others);
  const show = (value: unknown): string => writeOption(option, worded.show(value), language, decimals);
  return {
    ...worded,
    about: withTypedLists(option, worded.about),
    accepts: option.isChips ? numberPhrases.in(language).amounts(takesZero(option)) : worded.accepts,
    usual: worded.defaultText ?? (option.default === undefined ? undefined : show(option.default)),
    show,
    read(typed) {
      const { value, refusal } = readOption(option, typed, language, decimals);
      if (refusal) throw new WrongAnswer(language.reword(refusal));
      return worded.read(value);
    },
  };
}

function takesZero({ schema }: NamedOption): boolean {
  const checked = schema["~standard"].validate(0);
  return !("issues" in checked && checked.issues);
}
