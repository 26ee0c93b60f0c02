import type { Strategy } from "@parlour/bots";
import { botNamed, hasPerfectInformation } from "@parlour/bots/internal";
import { blaming, HUMAN, optionError, ParlourError, type Game } from "@parlour/core";
import { botsOf } from "./game-parts.ts";
import { isProgram } from "./programs/command-line.ts";
import { isModulePath } from "./modules/load.ts";
import { specifierOf } from "./find-game.ts";

/** Makes a strategy of the module at `path`. With `keepsSeatsApart`, no two seats share its variables. */
export type OpenModule = (game: Game, path: string, keepsSeatsApart: boolean) => Promise<Strategy>;

interface Opening {
  /** Default: in a thread of its own. */
  readonly openModule?: OpenModule;
  /** A program's limit for a move, in milliseconds. */
  readonly moveTime?: number;
  /** What a program's standard error is shown under. Default: its own name. */
  readonly label?: string;
  /** The game's, where they are known. A saved strategy must have been solved for them. */
  readonly options?: object;
}

export function isHuman(who: string): boolean {
  return who.toLowerCase() === HUMAN;
}

export function isOwnBot(word: string): boolean {
  return isProgram(word) || isModulePath(word) || isStrategyFile(word);
}

export function isModuleBot(word: string): boolean {
  return isModulePath(word) && !isProgram(word) && !isStrategyFile(word);
}

function isStrategyFile(word: string): boolean {
  return !isProgram(word) && /\.json$/i.test(word);
}

const inOwnThread: OpenModule = async (game, path, keepsSeatsApart) => {
  const { moduleBot } = await import("./modules/module-bot.ts");
  return moduleBot({ bot: path, game: specifierOf(game) }, { keepsSeatsApart });
};

/** One of the game's bots by its name, a module or a saved strategy by its path, or a program. `flag` is blamed for a word that is none of them. */
export async function findBot(
  game: Game,
  word: string,
  flag: string,
  { openModule = inOwnThread, moveTime, label, options }: Opening = {},
): Promise<Strategy> {
  if (isHuman(word)) throw optionError(flag, `"${HUMAN}" is not a bot.`);
  if (!isOwnBot(word)) return blaming(flag, () => botNamed(botsOf(game), word));
  if (isStrategyFile(word)) return (await import("./strategy-file.ts")).openStrategy(game, word, options);
  const keepsSeatsApart = !hasPerfectInformation(game, options);
  if (!isProgram(word)) return openModule(game, word, keepsSeatsApart);
  const { openProgram } = await import("./programs/open-programs.ts");
  return openProgram(game, word, { moveTime, label, keepsSeatsApart }).catch((error: unknown) => {
    throw error instanceof ParlourError && error.code === "bad-argument"
      ? optionError(flag, error.message)
      : error;
  });
}
