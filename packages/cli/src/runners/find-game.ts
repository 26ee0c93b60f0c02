import { games, type Game } from "@parlour/core";
import { didYouMean, listed, quoted } from "@parlour/core/internal";
import { DataError, UsageError } from "../terminal/errors.ts";
import { isModulePath, loadDefaultExport } from "./modules/load.ts";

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
  const game = isModulePath(word) ? checkGame(word, await loadDefaultExport(word)) : builtInGame(word);
  if (!game) throw new UsageError(noSuchGame(word));
  foundBy.set(game, word);
  return game;
}

export function isOwnGame(game: Game): boolean {
  return isModulePath(specifierOf(game));
}

/** The word by which another thread finds the same game. */
export function specifierOf(game: Game): string {
  return foundBy.get(game) ?? game.id;
}

/** A module is loaded without its types being checked, and a missing part would otherwise show only in mid-game. */
const NEEDED = {
  rules: ["id", "options", "seats", "toMove", "moves", "view", "outcome"],
  words: ["title", "summary", "howToPlay", "notation", "tell", "verdict"],
} as const;

function checkGame(path: string, candidate: unknown): Game {
  const game = Object(candidate) as Game;
  if (!["id", "machine", "rules", "words", "start"].every((part) => part in game)) {
    throw new DataError(`${path}: its default export is not a game. Export what defineGame() returns.`);
  }
  const missing = (["rules", "words"] as const).flatMap((half) =>
    NEEDED[half].filter((part) => !(part in game[half])).map((part) => `${half}.${part}`),
  );
  if (missing.length > 0) throw new DataError(`${path}: its game has no ${listed(missing, "or")}.`);
  return game;
}

/** The flags that stand alone. Every other takes the next word as its value. */
const SWITCHES = ["--json", "--csv", "--help", "-h", "--"];

/** Other words that begin with a dash are values, as in `--seed -1` and `--file -`. */
export function isFlag(word: string): boolean {
  return word.startsWith("--") || word === "-h";
}

/** A game's flags must be known before the call is parsed, so its name is picked out of the words first. */
export function gameWordIn(words: readonly string[]): string | undefined {
  const [word, ...rest] = words;
  if (!word?.startsWith("-")) return word;
  const standsAlone = SWITCHES.includes(word) || word.includes("=") || isFlag(rest[0] ?? "");
  return gameWordIn(standsAlone ? rest : rest.slice(1));
}
