import { botsFor, type Strategy } from "@parlour/bots";
import { botNamed } from "@parlour/bots/internal/seats";
import { HUMAN, optionError, type Game } from "@parlour/core";
import { blaming } from "@parlour/core/internal/basics";
import { isModulePath } from "../modules/load.ts";
import { wordFor } from "./find-game.ts";

/** Makes a strategy of the module at `path`. */
export type OpenModule = (game: Game, path: string) => Promise<Strategy>;

export function isHuman(who: string): boolean {
  return who.toLowerCase() === HUMAN;
}

const inOwnThread: OpenModule = async (game, path) => {
  const { moduleBot } = await import("../bots/module.ts");
  return moduleBot({ bot: path, game: wordFor(game) });
};

/** A built-in bot by its name, or someone's own by its path. `flag` is blamed for a name that there isn't. */
export async function findBot(game: Game, word: string, flag: string, open = inOwnThread): Promise<Strategy> {
  if (isHuman(word)) throw optionError(flag, `"${HUMAN}" is not a bot.`);
  return isModulePath(word) ? open(game, word) : blaming(flag, () => botNamed(botsFor(game), word));
}
