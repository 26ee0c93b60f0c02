import type { Game, NamedOption } from "@parlour/core";
import type { Command } from "commander";

/** What an option does, takes and defaults to, for help. */
export function describeOption(option: NamedOption): string {
  const fallback =
    option.defaultText ?? (option.default === undefined ? undefined : option.toText(option.default));
  return `${option.about} Takes ${option.accepts}.${fallback === undefined ? "" : ` Default: ${fallback}.`}`;
}

export function usageOf({ flag, placeholder }: NamedOption): string {
  return `--${flag} <${placeholder}>`;
}

export function addGameFlags(command: Command, game: Game): void {
  command.optionsGroup(`Options of ${game.words.title}:`);
  for (const option of game.rules.options.all) command.option(usageOf(option), describeOption(option));
}

/** The game's options that were given as flags, each checked on its own. */
export function readGameFlags(game: Game, flags: object): object {
  return game.rules.options.fromText(flags as Record<string, string | undefined>);
}
