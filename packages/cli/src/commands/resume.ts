import { botsFor } from "@parlour/bots";
import { HUMAN, ParlourError, type Game } from "@parlour/core";
import { at } from "@parlour/core/internal/basics";
import { botsNamedBy, reseated, seatingOf, seatNames, withGame } from "@parlour/table/internal";
import type { MatchToHost, Seating } from "@parlour/table/internal";
import { Command } from "commander";
import { DataError, UsageError } from "../failures/failures.ts";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { readGames } from "../lookup/stored-games.ts";
import { SaveFile } from "../files/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, ownGameFlag, seatsFlag } from "../flags/common.ts";
import { findGame } from "../lookup/find-game.ts";
import { seat, sittersOf, type SeatFlags } from "../flags/seating.ts";
import { keptMatches } from "../keeping/kept-matches.ts";
import { savingPhrases } from "../keeping/phrases.ts";
import { spoken } from "../reader/language.ts";
import { withConsole } from "../prompts/console.ts";
import { breakably } from "../terminal/interrupt.ts";
import { playMatch } from "../play/hosting.ts";

interface ResumeFlags extends SeatFlags {
  readonly game?: string;
  readonly maxMoves?: number;
  readonly json?: boolean;
}

interface Saved {
  readonly game: Game;
  readonly match: MatchToHost;
}

interface OpenSave extends Saved {
  readonly seating: Seating;
  readonly sitters: readonly string[] | undefined;
  readonly file: SaveFile;
}

export function resumeCommand(): Command {
  return new Command("resume")
    .description("Go on with a saved game and its match.")
    .argument("[file]", "The save, which goes on being saved to. Default: the last unfinished match.")
    .addOption(seatsFlag("Seats someone else: human or a bot, for each seat."))
    .addOption(botFlag("Takes every bot's seat, or with no bots, every seat but the first."))
    .addOption(ownGameFlag())
    .addOption(maxMovesFlag())
    .addOption(jsonFlag("a line of JSON for each game played"))
    .action(resume);
}

async function resume(path: string | undefined, flags: ResumeFlags): Promise<void> {
  const { json = false, maxMoves } = flags;
  const { game, match, ...hosting } = await openSave(path ?? lastUnfinished(), flags);
  const isQuiet = json && !hosting.seating.bots.includes(null);
  await withConsole({ json, isQuiet }, (console) =>
    playMatch(game, match, { ...hosting, console, maxMoves, json }),
  );
}

function lastUnfinished(): string {
  const [last] = keptMatches();
  if (!last) throw new DataError(spoken(savingPhrases).noneKept);
  return last.path;
}

/** Checks a save, and seats its players again. */
export async function openSave(path: string, flags: ResumeFlags): Promise<OpenSave> {
  if (path === STANDARD_INPUT)
    throw new UsageError("A game is resumed from a file, since it is saved there too.");
  // Before the games are read, so that a change in between counts as someone else's.
  const file = SaveFile.toContinue(path);
  const ownGame = flags.game === undefined ? undefined : await findGame(flags.game);
  const { game, match: saved } = await readMatch(path, ownGame);
  const { seats } = at(saved.records.slice(-1), 0);
  const sitters = newSitters(seats, flags);
  const seating = sitters ? await seat(game, sitters, flags) : savedSeating(path, game, seats);
  const match = await breakably(() => reseated(saved, seatNames(seating, botsFor(game))));
  return { game, match, seating, sitters, file };
}

async function readMatch(path: string, ownGame: Game | undefined): Promise<Saved> {
  const soFar: Saved[] = [];
  const add = (game: Game, record: unknown): Saved => ({
    game,
    match: withGame(soFar[0]?.match ?? null, game, record),
  });
  for await (const saved of readGames(path, ownGame, add)) soFar[0] = saved;
  return at(soFar, 0);
}

/** Who sits where now, if the flags change that. */
function newSitters(seats: readonly string[], flags: SeatFlags): readonly string[] | undefined {
  const { bot } = flags;
  const hasBots = seats.some((who) => who !== HUMAN);
  if (flags.seats || (bot !== undefined && !hasBots)) return sittersOf(seats.length, flags, "1");
  return bot === undefined ? undefined : seats.map((who) => (who === HUMAN ? who : bot));
}

/** No bot stands in for one that is missing, because the command can be given the real one. */
function savedSeating(path: string, game: Game, seats: readonly string[]): Seating {
  const roster = botsFor(game);
  try {
    return seatingOf(botsNamedBy(seats, roster, null), roster);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new DataError(`${path}: ${error.message} Give its module or program with --bot or --seats.`);
  }
}
