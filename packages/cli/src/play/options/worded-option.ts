import type { Game, NamedOption } from "@parlour/core";
import { optionWording, unaccented, wordsIn, type Language } from "@parlour/core/internal";
import { settingPhrases } from "./phrases.ts";

/** One of a game's options, as it is shown and typed in a language. */
export class WordedOption {
  readonly label: string;
  readonly about: string;
  readonly #option: NamedOption;
  readonly #language: Language;
  readonly #names: Readonly<Record<string, string>>;
  readonly #labels: Readonly<Partial<Record<string, string>>>;

  constructor(game: Game, option: NamedOption, language: Language) {
    const wording = optionWording(wordsIn(language, game), option.name);
    this.label = wording?.label ?? option.flag.replaceAll("-", " ");
    this.about = wording?.about ?? option.about;
    this.#labels = wording?.choices ?? {};
    this.#names = wordsIn(language, game).names ?? {};
    this.#option = option;
    this.#language = language;
  }

  get choices(): string[] | undefined {
    return this.#option.choices?.map((choice) => this.#labels[choice] ?? choice);
  }

  get usage(): string {
    const { flag, placeholder } = this.#option;
    return `--${flag} <${settingPhrases.in(this.#language).placeholder(placeholder)}>`;
  }

  get accepts(): string {
    return settingPhrases.in(this.#language).accepts(this.#option, this.choices ?? []);
  }

  get defaultText(): string | undefined {
    const { defaultText } = this.#option;
    return defaultText && settingPhrases.in(this.#language).defaultText(defaultText);
  }

  /** What it does, takes and defaults to, for help. */
  get description(): string {
    const { default: usual } = this.#option;
    const fallback = this.defaultText ?? (usual === undefined ? undefined : this.show(usual));
    return settingPhrases.in(this.#language).description(this.about, this.accepts, fallback);
  }

  show(value: unknown): string {
    const text = this.#option.toText(value);
    if (value === this.#option.default && Object.hasOwn(this.#names, text.toLowerCase()))
      return this.#names[text.toLowerCase()] ?? text;
    return this.#option.choices ? text.replace(/[^,]+/g, (choice) => this.#labels[choice] ?? choice) : text;
  }

  /** What was typed, with the choice itself in place of any choice's label. */
  read(typed: string): string {
    const choiceLabelled = (part: string): string | undefined =>
      this.#option.choices?.find(
        (choice) => unaccented(this.#labels[choice] ?? choice) === unaccented(part.trim()),
      );
    return typed.replace(/[^,]+/g, (part) => choiceLabelled(part) ?? part);
  }
}
