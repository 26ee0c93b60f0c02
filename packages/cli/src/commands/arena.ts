import { DEFAULT_MAX_MOVES, GAMES_PER_PAIRING, SPRT_GAMES } from "@parlour/bots/internal/lab";
import { grouped } from "@parlour/core/internal/basics";
import { Command } from "commander";
import { botList } from "../bots/program/command-line.ts";
import { GAME_ARGUMENT } from "../catalogue/find-game.ts";
import { commaList, wholeNumber } from "../flags/values.ts";
import { addLabFlags } from "../lab/flags.ts";
import type { ArenaFlags } from "./lab/arena.ts";

export function arenaCommand(): Command {
  const command = new Command("arena")
    .summary("Compare bots in a round robin.")
    .description(
      "Play every bot against every other, on the same seeds from both seats, and say who is better.",
    )
    .argument("<game>", GAME_ARGUMENT)
    .option(
      "--bots <list>",
      "Built-in names, paths of modules or Python files, or run:<command>. Default: the built-in bots that suit.",
      botList,
    )
    .option(
      "--sprt <lower,upper>",
      `Plays until it knows whether the first of two bots is stronger, between two differences in normalised Elo, such as 0,20. --games is then a cap, by default ${grouped(SPRT_GAMES)}.`,
      (text) => commaList(text).map((bound) => (/^[+-]?\d*\.?\d+$/.test(bound) ? Number(bound) : NaN)),
    )
    .option(
      "--openings <number>",
      "Makes this many decisions at the start random, and the same for both games on a seed. Default: 0.",
      wholeNumber("openings", 0, DEFAULT_MAX_MOVES),
    )
    .action(async (word: string, flags: ArenaFlags) => (await import("./lab/arena.ts")).arena(word, flags));
  const games = "Games for each pairing, or in a solo game for each bot.";
  return addLabFlags(command, { games, usualGames: GAMES_PER_PAIRING, rows: "bot" });
}
