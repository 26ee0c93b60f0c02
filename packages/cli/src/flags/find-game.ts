import { games, type Game } from "@parlour/core";
import { didYouMean, listed, quoted } from "@parlour/core/internal";
import { DataError, UsageError } from "../failures.ts";
import { isModulePath, loadDefaultExport } from "../modules/load.ts";

export function builtInGame(id: string): Game | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}

export function noSuchGame(id: string): string {
  const ids = games.map((game) => game.id);
  return `There is no game ${quoted(id)}.${didYouMean(id, ids) || ` The games are ${listed(ids)}.`}`;
}

export const GAME_ARGUMENT = 'One of those that "parlour list" shows, or the path of a module.';

/** A built-in game by its id, or someone's own by its path. */
export async function findGame(word: string): Promise<Game> {
  if (isModulePath(word)) return checkGame(word, await loadDefaultExport(word));
  const game = builtInGame(word);
  if (!game) throw new UsageError(noSuchGame(word));
  return game;
}

function checkGame(path: string, candidate: unknown): Game {
  const parts = ["id", "machine", "rules", "words", "start"];
  if (typeof candidate === "object" && candidate !== null && parts.every((part) => part in candidate)) {
    return candidate as Game;
  }
  throw new DataError(`${path}: its default export is not a game. Export what defineGame() returns.`);
}

/** The flags that stand alone. Every other takes the next word as its value. */
const SWITCHES = ["--json", "--csv", "--help", "-h", "--"];

/** A game's flags must be known before the call is parsed, so its name is picked out of the words first. */
export function gameWordIn(words: readonly string[]): string | undefined {
  const [word, ...rest] = words;
  if (!word?.startsWith("-")) return word;
  return gameWordIn(SWITCHES.includes(word) || word.includes("=") ? rest : rest.slice(1));
}
