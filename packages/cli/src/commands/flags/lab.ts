import { grouped, type Game } from "@parlour/core";
import { Option, type Command } from "commander";
import { LONGEST_MOVE_TIME } from "../../runners/move-time.ts";
import { htmlFlag, jsonFlag, maxMovesFlag, seedFlag } from "./common.ts";
import { readGameFlags } from "./game-flags.ts";
import { freshSeed } from "../../play/seeds.ts";
import { newFile, wholeNumber } from "./values.ts";
import type { Plan } from "../../lab/plan.ts";

const MOST_GAMES = 100_000_000;
const MOST_JOBS = 256;

/** The flags that `simulate` and `arena` share. */
export interface LabFlags {
  readonly games?: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly records?: string;
  readonly moveTime?: number;
  readonly maxMoves?: number;
  readonly html?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addLabFlags(
  command: Command,
  help: { games: string; usualGames: number; rows: string },
): Command {
  return command
    .option(
      "--games <number>",
      `${help.games} Default: ${grouped(help.usualGames)}.`,
      wholeNumber("games", 1, MOST_GAMES),
    )
    .addOption(seedFlag())
    .option(
      "--jobs <number>",
      "Worker threads. It never changes a result. Default: every core, if the work is big enough.",
      wholeNumber("jobs", 1, MOST_JOBS),
    )
    .option(
      "--records <file>",
      "Keeps every game, a record to a line, in a file that doesn't exist yet.",
      newFile("records"),
    )
    .option(
      "--move-time <ms>",
      "A bot that thinks for longer forfeits that game. It stops even an endless loop. Default: no limit.",
      wholeNumber("moveTime", 1, LONGEST_MOVE_TIME),
    )
    .addOption(maxMovesFlag())
    .addOption(htmlFlag())
    .addOption(jsonFlag("the results as a line of JSON"))
    .addOption(
      new Option("--csv", `Prints a header, and then a row for each ${help.rows}.`).conflicts("json"),
    );
}

/** All of a plan but its kind and its bots. */
export async function conditionsOf(
  word: string,
  game: Game,
  flags: LabFlags,
): Promise<Omit<Plan, "kind" | "bots">> {
  const { seed = freshSeed(game), games, maxMoves, moveTime, records } = flags;
  const options = game.rules.options.resolve(await readGameFlags(game, flags));
  return { game: word, options, seed, games, maxMoves, moveTime, wantsRecords: records !== undefined };
}
