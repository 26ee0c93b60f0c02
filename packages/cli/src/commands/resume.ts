import { botsNamedBy, gameOf, seatsOf, settingsOf, withSeats } from "@parlour/table/internal";
import { HUMAN, ParlourError } from "@parlour/core";
import { Command } from "commander";
import { botsOf } from "../runners/game-parts.ts";
import { DataError, UsageError } from "../terminal/errors.ts";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { readMatch } from "../play/replay/stored-games.ts";
import { SaveFile } from "../files/saves/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, ownGameFlag, seatsFlag } from "./flags/common.ts";
import { findGame } from "../runners/find-game.ts";
import { findBots, playersFor, type SeatFlags } from "./flags/seating.ts";
import { keptMatches } from "../files/saves/kept-matches.ts";
import { savingPhrases } from "../files/saves/phrases.ts";
import { localised } from "../terminal/language.ts";
import { withConsole } from "../terminal/input/console.ts";
import { runInterruptibly } from "../terminal/interrupt.ts";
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
  if (!last) throw new DataError(localised(savingPhrases).noneKept);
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
  const players = changedPlayers(seats, flags);
  const givenBots = players && (await findBots(game, players, flags));
  try {
    const bots = givenBots ?? botsNamedBy(seats, botsOf(game));
    const match = await runInterruptibly(() => withSeats(saved, seatsOf(bots, botsOf(game))));
    return { match, bots, isResumed: true, players, file };
  } catch (error) {
    if (!(error instanceof ParlourError && error.code === "bad-bot")) throw error;
    // A missing bot isn't replaced by another, because the user can name its module.
    throw new DataError(`${path}: ${error.message} Give its module or program with --bot or --seats.`);
  }
}

/** Who sits where now, if the flags change that. */
function changedPlayers(seats: readonly string[], flags: SeatFlags): readonly string[] | undefined {
  const { bot } = flags;
  const hasBots = seats.some((who) => who !== HUMAN);
  if (flags.seats || (bot !== undefined && !hasBots)) return playersFor(seats.length, flags, "1");
  return bot === undefined ? undefined : seats.map((who) => (who === HUMAN ? who : bot));
}
