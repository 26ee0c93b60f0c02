import { games, type Game } from "@parlour/core";
import { didYouMean, listed, quoted } from "@parlour/core/internal";
import { UsageError } from "../failures.ts";

export function builtInGame(id: string): Game | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}

export function noSuchGame(id: string): string {
  const ids = games.map((game) => game.id);
  return `There is no game ${quoted(id)}.${didYouMean(id, ids) || ` The games are ${listed(ids)}.`}`;
}

export function findGame(id: string): Game {
  const game = builtInGame(id);
  if (!game) throw new UsageError(noSuchGame(id));
  return game;
}

/** The flags that stand alone. Every other takes the next word as its value. */
const SWITCHES = ["--json", "--csv", "--help", "-h", "--"];

/** A game's flags must be known before the call is parsed, so its name is picked out of the words first. */
export function gameWordIn(words: readonly string[]): string | undefined {
  const [word, ...rest] = words;
  if (!word?.startsWith("-")) return word;
  return gameWordIn(SWITCHES.includes(word) || word.includes("=") ? rest : rest.slice(1));
}
