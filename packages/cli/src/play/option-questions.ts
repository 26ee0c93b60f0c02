import { isOptionError, type Game, type NamedOption } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { describeOption } from "../flags/game-flags.ts";
import { ask, WrongAnswer, type Console } from "../terminal/questions.ts";

/** `given`, with those still to be asked at their least. It throws only if no answers could make `given` fit. */
export function leastOptions({ rules: { options } }: Game, given: object, toAsk: readonly string[]): object {
  const least = options.all
    .filter(({ name }) => toAsk.includes(name))
    .map(({ name, min }) => [name, min] as const);
  return options.resolve({ ...Object.fromEntries(least), ...given });
}

/** Asks for the named options that `given` leaves open, and gives all of them together. */
export async function askOptions(
  console: Console,
  game: Game,
  given: object,
  names: readonly string[],
): Promise<object> {
  const { options } = game.rules;
  const open = options.all.filter(({ name }) => names.includes(name) && !(name in given));
  const check = (answers: object): void => void leastOptions(game, answers, names);
  if (open.length > 0)
    console.output.say("Press Enter for the value in brackets, or q to quit.", console.output.colours.dim);

  let answers = given;
  for (const option of open) {
    const usual = fittingDefault(option, (value) => {
      check({ ...answers, [option.name]: value });
    });
    answers = await ask(console, questionFor(option, usual), (text) => {
      if (/^(help|\?)$/i.test(text)) throw new WrongAnswer(describeOption(option));
      try {
        const answer = text === "" ? { [option.name]: usual } : options.fromText({ [option.name]: text });
        check({ ...answers, ...answer });
        return { ...answers, ...answer };
      } catch (error) {
        throw isOptionError(error) ? new WrongAnswer(capitalised(error.problem)) : error;
      }
    });
  }
  return answers;
}

function questionFor(option: NamedOption, usual: unknown): string {
  const range =
    option.min === undefined ? option.choices?.join(", ") : `${option.min} to ${String(option.max)}`;
  const fallback = usual === undefined ? option.defaultText?.replace(/,.*/, "") : option.toText(usual);
  return `${option.about.replace(/\.$/, "")}${range ? ` (${range})` : ""} [${fallback ?? "none"}]:`;
}

/** The default, or for a number, the nearest below it that the earlier answers leave room for. */
function fittingDefault({ default: usual, min }: NamedOption, check: (value: number) => void): unknown {
  if (typeof usual !== "number" || min === undefined) return usual;
  for (let value = usual; value > min; value--) {
    try {
      check(value);
      return value;
    } catch (error) {
      if (!isOptionError(error)) throw error;
    }
  }
  return min;
}
