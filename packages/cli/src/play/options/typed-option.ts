import type { Game, NamedOption } from "@parlour/core";
import {
  decimalsOf,
  numberPhrases,
  readOption,
  withTypedLists,
  writeOption,
  type Language,
} from "@parlour/core/internal";
import { WordedOption } from "./worded-option.ts";
import { WrongAnswer } from "../../terminal/input/questions.ts";

/** An option at a keyboard, where numbers are in the reader's language and the table's units, and `/` splits a list. */
export class TypedOption extends WordedOption {
  override readonly about: string;
  readonly #option: NamedOption;
  readonly #language: Language;
  readonly #decimals: number;

  /** `others` are the options that have been chosen so far. */
  constructor(game: Game, option: NamedOption, language: Language, others: object) {
    super(game, option, language);
    this.about = withTypedLists(option, new WordedOption(game, option, language).about);
    this.#option = option;
    this.#language = language;
    this.#decimals = decimalsOf(game.rules.options.all, others);
  }

  override get accepts(): string {
    if (this.#option.placeholder !== "chips") return super.accepts;
    const checked = this.#option.schema["~standard"].validate(0);
    return numberPhrases.in(this.#language).amounts(!("issues" in checked && checked.issues));
  }

  override show(value: unknown): string {
    return writeOption(this.#option, super.show(value), this.#language, this.#decimals);
  }

  /** Gives the text of its flag, or throws a `WrongAnswer`. */
  override read(typed: string): string {
    const { value, refusal } = readOption(this.#option, typed, this.#language, this.#decimals);
    if (refusal) throw new WrongAnswer(this.#language.reword(refusal));
    return super.read(value);
  }
}
