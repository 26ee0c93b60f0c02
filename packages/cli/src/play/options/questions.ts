import { isOptionError, type Game, type NamedOption } from "@parlour/core";
import { withoutLabels, withTypedLists, wordOption, type OptionDraft } from "@parlour/core/internal";
import { settingPhrases } from "./phrases.ts";
import { describeOption } from "./help.ts";
import { answerIn, COMMON_KEYS } from "../../terminal/input/answers.ts";
import { terminalPhrases } from "../../terminal/input/phrases.ts";
import type { Console } from "../../terminal/input/console.ts";
import { askForLine, answerOrQuit, askUntilValid, WrongAnswer } from "../../terminal/input/questions.ts";
import { select } from "../../terminal/input/select.ts";
import { currentLanguage, localised } from "../../terminal/language.ts";
import { printable } from "../../terminal/text.ts";
import { typedOption } from "./typed-option.ts";

/** Gives what was given and what is answered, together. A pipe is asked for each open option in turn. */
export async function settleOptions(console: Console, game: Game, draft: OptionDraft): Promise<object> {
  if (draft.open.length === 0) return draft.chosen;
  if (console.input.hasKeys) return offerOnOneLine(console, game, draft);
  console.output.say(localised(settingPhrases).howToAnswer, console.output.colours.dim);
  for (const option of draft.open) await askForOption(console, game, draft, option, draft.defaultFor(option));
  return draft.chosen;
}

async function offerOnOneLine(console: Console, game: Game, draft: OptionDraft): Promise<object> {
  const { cyan, dim } = console.output.colours;
  const [say, { key: offer, quitKey }] = [localised(settingPhrases), localised(terminalPhrases)];
  const prompt = `${cyan(say.pressToPlay)} ${dim(`${offer(say.changeKey, say.change)} · ${quitKey}`)}`;
  for (;;) {
    const settled = draft.withDefaults;
    const values: Record<string, unknown> = { ...game.rules.options.resolve(settled), ...settled };
    const settings = draft.open.map((option) => {
      const worded = typedOption(game, option, currentLanguage(), settled);
      const text = printable(worded.show(values[option.name]));
      return { worded, text, value: option, label: say.setting(worded.label, text), about: worded.about };
    });
    const line = say.summary(settings.map(({ worded, text }) => [worded.label, text]));
    const key = answerOrQuit(await console.input.key([line, prompt]));
    if (key === "enter") {
      console.output.print([line]);
      return settled;
    }
    if (key.toLowerCase() !== say.changeKey) continue;
    const option = await select<NamedOption | null>(console, say.changeWhich, settings, { onEscape: null });
    if (option) await askForOption(console, game, draft, option, values[option.name]);
  }
}

/** An empty answer takes the `usual` value. */
async function askForOption(
  console: Console,
  game: Game,
  draft: OptionDraft,
  option: NamedOption,
  usual: unknown,
): Promise<void> {
  const { name, min, max = Infinity } = option;
  const say = localised(settingPhrases);
  const worded = console.input.hasKeys
    ? typedOption(game, option, currentLanguage(), draft.chosen)
    : wordOption(game, withoutLabels(option), currentLanguage());
  const range =
    min === undefined ? worded.choices?.map(([, label]) => label).join(", ") : say.range(min, max);
  const fallback = usual === undefined ? worded.defaultText?.replace(/,.*/, "") : worded.show(usual);
  // A name may begin with any key.
  const shortcuts = option.placeholder === "text" ? {} : COMMON_KEYS;
  const question = say.question(worded.about, range, fallback);
  await askUntilValid(console, async () => {
    const text = await askForLine(console, question, { shortcuts });
    if (text === "?" || answerIn(text) === "help")
      throw new WrongAnswer(describeOption(worded, currentLanguage()));
    const choice = orWrongAnswer(
      () => (text === "" ? { [name]: usual } : game.rules.options.fromText({ [name]: worded.read(text) })),
      (problem) => say.notAccepted(problem, text, worded.accepts),
    );
    orWrongAnswer(
      () => draft.choose(choice),
      (problem) => say.clashes(console.input.hasKeys ? withTypedLists(option, problem) : problem, text),
    );
  });
}

function orWrongAnswer(work: () => object, explain: (problem: string) => string): object {
  try {
    return work();
  } catch (error) {
    throw isOptionError(error) ? new WrongAnswer(explain(error.problem)) : error;
  }
}
