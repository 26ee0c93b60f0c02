import { isOptionError, type Game, type NamedOption } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { describeOption } from "../flags/game-flags.ts";
import { ask, COMMON_KEYS, WrongAnswer, type Console } from "../terminal/questions.ts";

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
  if (open.length > 0)
    console.output.say("Press Enter for the value in brackets, or q to quit.", console.output.colours.dim);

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
  { rules: { options } }: Game,
  option: NamedOption,
  { usual, chosen, check }: { usual: unknown; chosen: object; check: Check },
): Promise<object> {
  const read = (text: string): object => {
    if (/^(help|\?)$/i.test(text)) throw new WrongAnswer(describeOption(option));
    try {
      const answer = text === "" ? { [option.name]: usual } : options.fromText({ [option.name]: text });
      check({ ...chosen, ...answer });
      return { ...chosen, ...answer };
    } catch (error) {
      throw isOptionError(error) ? new WrongAnswer(capitalised(error.problem)) : error;
    }
  };
  // A name may begin with any key.
  const shortcuts = option.placeholder === "text" ? {} : COMMON_KEYS;
  return ask(console, questionFor(option, usual), read, { shortcuts });
}

function questionFor(option: NamedOption, usual: unknown): string {
  const range =
    option.min === undefined ? option.choices?.join(", ") : `${option.min} to ${String(option.max)}`;
  const fallback = usual === undefined ? option.defaultText?.replace(/,.*/, "") : option.toText(usual);
  return `${option.about.replace(/\.$/, "")}${range ? ` (${range})` : ""} [${fallback ?? "none"}]:`;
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
