import type { Roster } from "@parlour/bots";
import { checkStrategy } from "@parlour/bots/internal";
import { listed, quoted, type Game } from "@parlour/core";
import { checkCatalogue, type AnyCatalogue } from "@parlour/core/internal";
import { DataError, withLocation } from "../../terminal/errors.ts";
import type { GameModule } from "../game-parts.ts";
import { isProgram } from "../programs/command-line.ts";
import { isModulePath, type Exports } from "./load.ts";

const NEEDED = {
  rules: ["id", "options", "seats", "toMove", "moves", "view", "outcome"],
  words: ["title", "summary", "howToPlay", "notation", "tell", "verdict"],
} as const;

/** A module is loaded without its types being checked, and a wrong part would otherwise show only in mid-game. */
export function checkGameModule(
  path: string,
  { default: exported, screen, bots, critic, languages }: Exports,
): GameModule {
  return withLocation(path, () => {
    const game = checkGame(exported);
    if (screen !== undefined && (typeof screen !== "object" || screen === null || Array.isArray(screen)))
      throw new DataError(`its export "screen" is an object, with functions such as draw().`);
    if (critic !== undefined && typeof critic !== "function")
      throw new DataError(`its export "critic" is a function, not ${quoted(critic)}.`);
    return {
      default: game,
      ...(screen && { screen }),
      ...(bots !== undefined && { bots: checkBots(game, bots) }),
      ...(languages !== undefined && { languages: checkLanguages(languages) }),
      ...(critic && { critic: critic as GameModule["critic"] }),
    };
  });
}

function checkGame(candidate: unknown): Game {
  const game = Object(candidate) as Game;
  if (!["id", "machine", "rules", "words", "start"].every((part) => part in game))
    throw new DataError("its default export is not a game. Export what defineGame() returns.");
  const missing = (["rules", "words"] as const).flatMap((half) =>
    NEEDED[half].filter((part) => !(part in game[half])).map((part) => `${half}.${part}`),
  );
  if (missing.length > 0) throw new DataError(`its game has no ${listed(missing, "or")}.`);
  return game;
}

function checkLanguages(candidates: unknown): AnyCatalogue[] {
  if (!Array.isArray(candidates))
    throw new DataError(`its export "languages" is a list of catalogues, not ${quoted(candidates)}.`);
  return candidates.map(checkCatalogue);
}

function checkBots(game: Game, candidates: unknown): Roster {
  if (!Array.isArray(candidates))
    throw new DataError(`its export "bots" is a list of strategies, not ${quoted(candidates)}.`);
  const bots = candidates.map((candidate) => checkStrategy(game, candidate));
  const taken = new Set<string>();
  for (const { name } of bots) {
    if (taken.has(name.toLowerCase())) throw new DataError(`two of its bots are named ${quoted(name)}.`);
    if (isModulePath(name) || isProgram(name) || name.includes(",") || name !== name.trim())
      throw new DataError(
        `its bot ${quoted(name)} needs another name, since --seats would read that as a file, a command or a list.`,
      );
    taken.add(name.toLowerCase());
  }
  return bots;
}
