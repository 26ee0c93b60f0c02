import type { Game } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import type { Command } from "commander";
import { DataError } from "../../terminal/errors.ts";
import { readRows } from "../../files/rows.ts";
import { optionHelp } from "../../play/options/help.ts";

export function addGameFlags(command: Command, game: Game): void {
  command.optionsGroup(`Options of ${game.words.title}:`);
  for (const option of game.rules.options.all) {
    if (command.options.some(({ long }) => long === `--${option.flag}`)) {
      throw new DataError(
        `The game's option "${option.name}" needs another name: --${option.flag} is taken.`,
      );
    }
    command.option(...optionHelp(game, option, ENGLISH));
  }
}

/** The game's options that were given as flags, each checked on its own. One that is a list of rows names a file. */
export async function readGameFlags(game: Game, flags: object): Promise<object> {
  const { options } = game.rules;
  const texts = { ...flags } as Record<string, string | undefined>;
  const fromFiles: Record<string, string[]> = {};
  for (const { name, multiline } of options.all) {
    const path = texts[name];
    if (!multiline || path === undefined) continue;
    fromFiles[name] = await readRows(path, name, (rows) => options.resolve({ [name]: rows }));
    texts[name] = undefined;
  }
  return { ...options.fromText(texts), ...fromFiles };
}
