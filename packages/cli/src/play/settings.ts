import type { Game, NamedOption } from "@parlour/core";
import { settingPhrases } from "../flags/phrases.ts";
import { WordedOption } from "../flags/worded-option.ts";
import { readersLanguage, spoken } from "../reader/language.ts";
import { terminalPhrases } from "../prompts/phrases.ts";
import { heard, type Console } from "../prompts/questions.ts";
import { select } from "../prompts/select.ts";
import { printable } from "../terminal/text.ts";
import { askOption, askOptions, fittingDefault, leastOptions } from "./option-questions.ts";

type Values = Readonly<Record<string, unknown>>;

/**
 * Settles the named options that `given` leaves open, and gives all of them together. A terminal shows them on one line,
 * to take or change. A pipe is asked for each in turn.
 */
export async function settleOptions(
  console: Console,
  game: Game,
  given: object,
  names: readonly string[],
): Promise<object> {
  const { input, output } = console;
  const open = game.rules.options.all.filter(({ name }) => names.includes(name) && !(name in given));
  if (!input.hasKeys || open.length === 0) return askOptions(console, game, given, open);

  const { cyan, dim } = output.colours;
  const check = (answers: object): void => void leastOptions(game, answers, names);
  const [say, { key: offer, quitKey }] = [spoken(settingPhrases), spoken(terminalPhrases)];
  const prompt = `${cyan(say.pressToPlay)} ${dim(`${offer(say.changeKey, say.change)} · ${quitKey}`)}`;
  let chosen = given;
  for (;;) {
    const settled = withDefaults(chosen, open, check);
    const values = { ...game.rules.options.resolve(settled), ...settled } as Values;
    const settings = open.map((option) => {
      const worded = new WordedOption(game, option, readersLanguage());
      return { option, worded, text: printable(worded.show(values[option.name])) };
    });
    const line = say.summary(settings.map(({ worded, text }) => [worded.label, text]));
    const key = heard(await input.key([line, prompt]));
    if (key === "return" || key === "enter") {
      output.print([line]);
      return settled;
    }
    if (key.toLowerCase() !== say.changeKey) continue;
    const choices = settings.map(({ option, worded, text }) => ({
      value: option,
      label: say.setting(worded.label, text),
      about: worded.about,
    }));
    const option = await select<NamedOption | null>(console, say.changeWhich, choices, { onEscape: null });
    if (option)
      chosen = await askOption(console, game, option, { usual: values[option.name], chosen, check });
  }
}

/** A default gives way to what was chosen: many mines leave less room for obstacles. */
function withDefaults(
  chosen: object,
  open: readonly NamedOption[],
  check: (answers: object) => void,
): object {
  return open.reduce((answers, option) => {
    const value = option.name in answers ? undefined : fittingDefault(option, answers, check);
    return value === undefined ? answers : { ...answers, [option.name]: value };
  }, chosen);
}
