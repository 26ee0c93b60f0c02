import { botsFor } from "@parlour/bots";
import { botsNamedBy, gameOf, seatsOf, settingsOf, withSeats } from "@parlour/table/internal";
import { HUMAN, ParlourError } from "@parlour/core";
import { Command } from "commander";
import { DataError, UsageError } from "../failures/failures.ts";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { readMatch } from "../lookup/stored-games.ts";
import { SaveFile } from "../files/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, ownGameFlag, seatsFlag } from "../flags/common.ts";
import { findGame } from "../lookup/find-game.ts";
import { findBots, sittersOf, type SeatFlags } from "../flags/seating.ts";
import { keptMatches } from "../keeping/kept-matches.ts";
import { savingPhrases } from "../keeping/phrases.ts";
import { spoken } from "../reader/language.ts";
import { withConsole } from "../prompts/console.ts";
import { breakably } from "../terminal/interrupt.ts";
import { playMatch, type MatchFlags, type MatchToPlay } from "../play/hosting.ts";

interface ResumeFlags extends SeatFlags, MatchFlags {
  readonly game?: string;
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
  const save = await openSave(path ?? lastUnfinished(), flags);
  await withConsole({ json: flags.json, hasPeople: save.bots.includes(null) }, (console) =>
    playMatch(console, save, flags),
  );
}

function lastUnfinished(): string {
  const [last] = keptMatches();
  if (!last) throw new DataError(spoken(savingPhrases).noneKept);
  return last.path;
}

/** Checks a save, and seats its players again. */
export async function openSave(path: string, flags: ResumeFlags): Promise<MatchToPlay> {
  if (path === STANDARD_INPUT)
    throw new UsageError("A game is resumed from a file, since it is saved there too.");
  // Before the games are read, so that a change in between counts as someone else's.
  const file = SaveFile.toContinue(path);
  const saved = await readMatch(path, flags.game === undefined ? undefined : await findGame(flags.game));
  const [game, { seats }] = [gameOf(saved), settingsOf(saved)];
  const sitters = newSitters(seats, flags);
  const givenBots = sitters && (await findBots(game, sitters, flags));
  try {
    const bots = givenBots ?? botsNamedBy(seats, botsFor(game));
    const match = await breakably(() => withSeats(saved, seatsOf(bots, botsFor(game))));
    return { match, bots, isResumed: true, sitters, file };
  } catch (error) {
    if (!(error instanceof ParlourError && error.code === "bad-bot")) throw error;
    // No bot stands in for one that is missing, because the command can be given the real one.
    throw new DataError(`${path}: ${error.message} Give its module or program with --bot or --seats.`);
  }
}

/** Who sits where now, if the flags change that. */
function newSitters(seats: readonly string[], flags: SeatFlags): readonly string[] | undefined {
  const { bot } = flags;
  const hasBots = seats.some((who) => who !== HUMAN);
  if (flags.seats || (bot !== undefined && !hasBots)) return sittersOf(seats.length, flags, "1");
  return bot === undefined ? undefined : seats.map((who) => (who === HUMAN ? who : bot));
}
