import { isOptionError, type Game, type NamedOption } from "@parlour/core";
import { settingPhrases } from "../flags/phrases.ts";
import { WordedOption } from "../flags/worded-option.ts";
import { readersLanguage, spoken } from "../reader/language.ts";
import { answerIn } from "../prompts/answers.ts";
import { ask, COMMON_KEYS, WrongAnswer, type Console } from "../prompts/questions.ts";

/** `given`, with those still to be asked at their least. It throws only if no answers could make `given` fit. */
export function leastOptions({ rules: { options } }: Game, given: object, toAsk: readonly string[]): object {
  const least = options.all
    .filter(({ name }) => toAsk.includes(name))
    .map(({ name, min }) => [name, min] as const);
  return options.resolve({ ...Object.fromEntries(least), ...given });
}

/** Throws if no further answers could make these fit. */
type Check = (answers: object) => void;

/** Asks for each of the `open` options in turn, and gives them together with those that were `given`. */
export async function askOptions(
  console: Console,
  game: Game,
  given: object,
  open: readonly NamedOption[],
): Promise<object> {
  const names = open.map(({ name }) => name);
  const check: Check = (answers) => void leastOptions(game, answers, names);
  if (open.length > 0) console.output.say(spoken(settingPhrases).howToAnswer, console.output.colours.dim);

  let chosen = given;
  for (const option of open) {
    const usual = fittingDefault(option, chosen, check);
    chosen = await askOption(console, game, option, { usual, chosen, check });
  }
  return chosen;
}

/** Gives what has been `chosen`, with one answer more. An empty answer takes the `usual` value. */
export function askOption(
  console: Console,
  game: Game,
  option: NamedOption,
  { usual, chosen, check }: { usual: unknown; chosen: object; check: Check },
): Promise<object> {
  const say = spoken(settingPhrases);
  const worded = new WordedOption(game, option, readersLanguage());
  const read = (text: string): object => {
    if (text === "?" || answerIn(text) === "help") throw new WrongAnswer(worded.description);
    const answer = unlessRefused(
      () =>
        text === ""
          ? { [option.name]: usual }
          : game.rules.options.fromText({ [option.name]: worded.read(text) }),
      (problem) => say.notAccepted(problem, text, worded.accepts),
    );
    const answers = { ...chosen, ...answer };
    unlessRefused(
      () => {
        check(answers);
      },
      (problem) => say.clashes(problem, text),
    );
    return answers;
  };
  // A name may begin with any key.
  const shortcuts = option.placeholder === "text" ? {} : COMMON_KEYS;
  return ask(console, questionFor(option, worded, usual), read, { shortcuts });
}

function unlessRefused<Result>(work: () => Result, explain: (problem: string) => string): Result {
  try {
    return work();
  } catch (error) {
    throw isOptionError(error) ? new WrongAnswer(explain(error.problem)) : error;
  }
}

function questionFor({ min, max = Infinity }: NamedOption, worded: WordedOption, usual: unknown): string {
  const say = spoken(settingPhrases);
  const range = min === undefined ? worded.choices?.join(", ") : say.range(min, max);
  const fallback = usual === undefined ? worded.defaultText?.replace(/,.*/, "") : worded.show(usual);
  return say.question(worded.about, range, fallback);
}

/** The default, or for a number, the nearest below it that the earlier answers leave room for. */
export function fittingDefault(
  { name, default: usual, min }: NamedOption,
  answers: object,
  check: Check,
): unknown {
  if (typeof usual !== "number" || min === undefined) return usual;
  for (let value = usual; value > min; value--) {
    try {
      check({ ...answers, [name]: value });
      return value;
    } catch (error) {
      if (!isOptionError(error)) throw error;
    }
  }
  return min;
}
