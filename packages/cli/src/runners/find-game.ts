import { didYouMean, games, listed, quoted, type Game } from "@parlour/core";
import { UsageError } from "../terminal/errors.ts";
import { addModule } from "./game-parts.ts";
import { checkGameModule } from "./modules/check-game.ts";
import { isModulePath, loadModule } from "./modules/load.ts";

export function builtInGame(id: string): Game | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}

export function noSuchGame(id: string): string {
  const ids = games.map((game) => game.id);
  return `There is no game ${quoted(id)}.${didYouMean(id, ids) || ` The games are ${listed(ids)}.`}`;
}

export const GAME_ARGUMENT = 'One of those that "parlour list" shows, or the path of a module.';

const foundBy = new Map<Game, string>();

/** A built-in game by its id, or someone's own by its path. */
export async function findGame(word: string): Promise<Game> {
  const game = isModulePath(word) ? await loadGame(word) : builtInGame(word);
  if (!game) throw new UsageError(noSuchGame(word));
  foundBy.set(game, word);
  return game;
}

async function loadGame(path: string): Promise<Game> {
  const module = checkGameModule(path, await loadModule(path));
  addModule(module);
  return module.default;
}

export function isOwnGame(game: Game): boolean {
  return isModulePath(specifierOf(game));
}

/** The id or path by which another thread finds the same game. */
export function specifierOf(game: Game): string {
  return foundBy.get(game) ?? game.id;
}
