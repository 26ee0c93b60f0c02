import type { Command, Option } from "commander";
import { UsageError } from "../../terminal/errors.ts";

/** What stands between the items of a list, by the placeholder in its flag's usage. */
const SEPARATORS = new Map([
  ["<list>", ","],
  ["<chips>", ","],
  ["<cards>", " "],
]);

/** Commander keeps only the last value of a repeated flag. After this, lists add up, and any other repeat is refused. */
export function guardRepeats(command: Command): void {
  for (const option of command.options) {
    const separator = separatorOf(option);
    // A flag whose default is an array collects its own values.
    if (separator !== undefined) addUp(option, separator);
    else if (!Array.isArray(option.defaultValue)) takeOnce(command, option);
  }
}

function separatorOf({ flags }: Option): string | undefined {
  // A deal lists seats, each with its cards.
  return flags === "--deal <cards>" ? "/" : SEPARATORS.get(flags.slice(flags.indexOf("<")));
}

function addUp(option: Option, separator: string): void {
  const parse = option.parseArg?.bind(option);
  const texts: string[] = [];
  option.argParser((text): unknown => {
    texts.push(text);
    const all = texts.join(separator);
    return parse ? parse<unknown>(all, option.defaultValue) : all;
  });
}

function takeOnce(command: Command, option: Option): void {
  let times = 0;
  command.on(`option:${option.name()}`, () => {
    if (++times > 1) throw new UsageError(`--${option.name()} is given more than once. Give it only once.`);
  });
}
