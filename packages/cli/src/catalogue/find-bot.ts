import { botsFor, type Strategy } from "@parlour/bots";
import { botNamed, checkStrategy } from "@parlour/bots/internal/seats";
import { HUMAN, optionError, type Game } from "@parlour/core";
import { blaming } from "@parlour/core/internal/basics";
import { locating } from "../failures/failures.ts";
import { isModulePath, loadDefaultExport } from "../modules/load.ts";
import { traced } from "../modules/uncaught-errors.ts";

export function isHuman(who: string): boolean {
  return who.toLowerCase() === HUMAN;
}

/** A built-in bot by its name, or someone's own by its path. `flag` is blamed for a name that there isn't. */
export async function findBot(game: Game, word: string, flag: string): Promise<Strategy> {
  if (isHuman(word)) throw optionError(flag, `"${HUMAN}" is not a bot.`);
  if (!isModulePath(word)) return blaming(flag, () => botNamed(botsFor(game), word));
  const candidate = await loadDefaultExport(word);
  return traced(locating(word, () => checkStrategy(game, candidate)));
}
