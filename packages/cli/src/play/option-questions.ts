import { isOptionError, type Game, type NamedOption } from "@parlour/core";
import { settingPhrases } from "../flags/phrases.ts";
import { WordedOption } from "../flags/worded-option.ts";
import { answerIn } from "../prompts/answers.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import { ask, COMMON_KEYS, heard, WrongAnswer, type Console } from "../prompts/questions.ts";
import { select } from "../prompts/select.ts";
import { readersLanguage, spoken } from "../reader/language.ts";
import { printable } from "../terminal/text.ts";

/** Settles the named options that `given` leaves open, before a game begins. */
export class OptionQuestions {
  readonly #game: Game;
  readonly #open: readonly NamedOption[];
  #chosen: object;

  constructor(game: Game, given: object, names: readonly string[]) {
    this.#game = game;
    this.#open = game.rules.options.all.filter(({ name }) => names.includes(name) && !(name in given));
    this.#chosen = given;
  }

  /** The options, with those still to be asked at their least. It throws only if no answers could make them fit. */
  least(answers = this.#chosen): object {
    const least = Object.fromEntries(this.#open.map(({ name, min }) => [name, min]));
    return this.#game.rules.options.resolve({ ...least, ...answers });
  }

  /** Gives what was given and what is answered, together. A pipe is asked for each option in turn. */
  async settle(console: Console): Promise<object> {
    if (this.#open.length === 0) return this.#chosen;
    if (console.input.hasKeys) return this.#offerOnOneLine(console);
    console.output.say(spoken(settingPhrases).howToAnswer, console.output.colours.dim);
    for (const option of this.#open)
      await this.#ask(console, option, this.#fittingDefault(option, this.#chosen));
    return this.#chosen;
  }

  async #offerOnOneLine(console: Console): Promise<object> {
    const { cyan, dim } = console.output.colours;
    const [say, { key: offer, quitKey }] = [spoken(settingPhrases), spoken(terminalPhrases)];
    const prompt = `${cyan(say.pressToPlay)} ${dim(`${offer(say.changeKey, say.change)} · ${quitKey}`)}`;
    for (;;) {
      const settled = this.#open.reduce((answers, option) => {
        const value = option.name in answers ? undefined : this.#fittingDefault(option, answers);
        return value === undefined ? answers : { ...answers, [option.name]: value };
      }, this.#chosen);
      const values: Record<string, unknown> = { ...this.#game.rules.options.resolve(settled), ...settled };
      const settings = this.#open.map((option) => {
        const worded = new WordedOption(this.#game, option, readersLanguage());
        const text = printable(worded.show(values[option.name]));
        return { worded, text, value: option, label: say.setting(worded.label, text), about: worded.about };
      });
      const line = say.summary(settings.map(({ worded, text }) => [worded.label, text]));
      const key = heard(await console.input.key([line, prompt]));
      if (key === "return" || key === "enter") {
        console.output.print([line]);
        return settled;
      }
      if (key.toLowerCase() !== say.changeKey) continue;
      const option = await select<NamedOption | null>(console, say.changeWhich, settings, { onEscape: null });
      if (option) await this.#ask(console, option, values[option.name]);
    }
  }

  /** An empty answer takes the `usual` value. */
  async #ask(console: Console, option: NamedOption, usual: unknown): Promise<void> {
    const { name, min, max = Infinity } = option;
    const say = spoken(settingPhrases);
    const worded = new WordedOption(this.#game, option, readersLanguage());
    const read = (text: string): object => {
      if (text === "?" || answerIn(text) === "help") throw new WrongAnswer(worded.description);
      const answers = (): object => ({
        ...this.#chosen,
        ...(text === ""
          ? { [name]: usual }
          : this.#game.rules.options.fromText({ [name]: worded.read(text) })),
      });
      const problem = problemWith(answers);
      if (problem) throw new WrongAnswer(say.notAccepted(problem, text, worded.accepts));
      const clash = problemWith(() => this.least(answers()));
      if (clash) throw new WrongAnswer(say.clashes(clash, text));
      return answers();
    };
    const range = min === undefined ? worded.choices?.join(", ") : say.range(min, max);
    const fallback = usual === undefined ? worded.defaultText?.replace(/,.*/, "") : worded.show(usual);
    // A name may begin with any key.
    const shortcuts = option.placeholder === "text" ? {} : COMMON_KEYS;
    this.#chosen = await ask(console, say.question(worded.about, range, fallback), read, { shortcuts });
  }

  /** The default, or the nearest number below it that the `answers` allow: many mines leave less room for obstacles. */
  #fittingDefault({ name, default: usual, min }: NamedOption, answers: object): unknown {
    if (typeof usual !== "number" || min === undefined) return usual;
    let value = usual;
    while (value > min && problemWith(() => this.least({ ...answers, [name]: value }))) value--;
    return value;
  }
}

/** What is wrong with the options that `work` reads, if anything is. */
function problemWith(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (isOptionError(error)) return error.problem;
    throw error;
  }
}
