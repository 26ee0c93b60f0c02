import { HUMAN, LIMITS, Session, type Game } from "@parlour/core";
import { Command } from "commander";
import { findGame } from "../flags/find-game.ts";
import { readGameFlags } from "../flags/game-flags.ts";
import { readSeating, type SeatFlags } from "../flags/seating.ts";
import { commaList, DEFAULT_MAX_MOVES, freshSeed, wholeNumber } from "../flags/values.ts";
import { playMatch } from "../play/match-loop.ts";
import { openInput } from "../terminal/input.ts";
import { stderr, stdout } from "../terminal/output.ts";

interface PlayFlags extends SeatFlags {
  readonly seed?: string;
  readonly names?: string[];
  readonly maxMoves?: number;
  readonly json?: boolean;
}

export function playCommand(): Command {
  return new Command("play")
    .summary("Play a game.")
    .description("Play a game. Name one before --help to see its own options too.")
    .argument("<game>", 'One of those that "parlour list" shows.')
    .argument("[humans]", "How many of the first seats are people. The rest are bots, and 0 watches.")
    .option("--seed <text>", "The same seed gives the same cards and dice. Default: a new one.")
    .option("--seats <list>", "Who sits in each seat: human or a bot. Overrides humans.", commaList)
    .option("--bot <name>", "The bot in every seat that isn't a person's. Default: random.")
    .option("--names <list>", "The seats' names.", commaList)
    .option(
      "--max-moves <number>",
      "Stops a game without people after this many decisions. Default: 10000.",
      wholeNumber("maxMoves", 1, LIMITS.moves),
    )
    .option("--json", "Prints a line of JSON for each game, and nothing else, on standard output.")
    .action((id: string, humans: string | undefined, flags: PlayFlags) => play(findGame(id), humans, flags));
}

async function play(game: Game, humans: string | undefined, flags: PlayFlags): Promise<void> {
  const { seed = freshSeed(), names, json = false, maxMoves = DEFAULT_MAX_MOVES } = flags;
  const options = game.rules.options.resolve(readGameFlags(game, flags));
  const seating = readSeating(game, game.rules.seats(options), flags, humans ?? "1");
  const seats = seating.strategies.map((strategy) => strategy?.name ?? HUMAN);
  const session = new Session(game, { options, seed, seats, names });

  const output = json ? stderr : stdout;
  const isQuiet = json && !seats.includes(HUMAN);
  const input = openInput(output, { wantsKeys: !isQuiet });
  try {
    await playMatch(session, { ...seating, console: { input, output }, isQuiet, maxMoves }, { json });
  } finally {
    input.close();
  }
}
