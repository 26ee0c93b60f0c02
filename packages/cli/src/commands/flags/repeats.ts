import type { Game } from "@parlour/core";
import type { Command, Option } from "commander";
import { UsageError } from "../../terminal/errors.ts";

/** What stands between the items of a list, by the placeholder in its flag's usage. */
const SEPARATORS = new Map([
  ["<list>", ","],
  ["<chips>", ","],
  ["<cards>", " "],
]);

/** Commander keeps only the last value of a repeated flag. After this, lists add up, and any other repeat is refused. */
export function guardRepeats(command: Command, game?: Game): void {
  for (const option of command.options) {
    const separator = SEPARATORS.get(option.flags.slice(option.flags.indexOf("<")));
    if (separator !== undefined)
      addUp(option, (texts) => (game && joinedCards(game, option, texts)) ?? texts.join(separator));
    // A flag whose default is an array collects its own values.
    else if (!Array.isArray(option.defaultValue)) takeOnce(command, option);
  }
}

/** An option may group its cards, by seat for example, so each text is read and the option writes the joined list. */
function joinedCards(
  { rules: { options } }: Game,
  { long }: Option,
  texts: readonly string[],
): string | undefined {
  const option = options.all.find(({ flag }) => `--${flag}` === long);
  if (option?.placeholder !== "cards" || texts.length === 1) return undefined;
  const values = texts.map((text): unknown =>
    Reflect.get(options.fromText({ [option.name]: text }), option.name),
  );
  return values.every(Array.isArray) ? option.toText(values.flat()) : undefined;
}

function addUp(option: Option, join: (texts: readonly string[]) => string): void {
  const parse = option.parseArg?.bind(option);
  const texts: string[] = [];
  option.argParser((text): unknown => {
    texts.push(text);
    return parse ? parse<unknown>(join(texts), option.defaultValue) : join(texts);
  });
}

function takeOnce(command: Command, option: Option): void {
  let times = 0;
  command.on(`option:${option.name()}`, () => {
    if (++times > 1) throw new UsageError(`--${option.name()} is given more than once. Give it only once.`);
  });
}
