import { botsFor } from "@parlour/bots";
import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal";
import { HUMAN, Match, replay, type Session } from "@parlour/core";
import { at, quoted, resolveSetup } from "@parlour/core/internal";
import { Command } from "commander";
import { DataError, UsageError } from "../failures.ts";
import { STANDARD_INPUT } from "../files/lines.ts";
import { readSessions } from "../files/records.ts";
import { SaveFile } from "../files/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, ownGameFlag, seatsFlag } from "../flags/common.ts";
import { findGame } from "../flags/find-game.ts";
import { seat, seatNames, sittersOf, type SeatFlags } from "../flags/seating.ts";
import { Autosave } from "../play/autosave.ts";
import { withConsole } from "../play/console.ts";
import { playMatch, scoreLine } from "../play/match-loop.ts";

interface ResumeFlags extends SeatFlags {
  readonly game?: string;
  readonly maxMoves?: number;
  readonly json?: boolean;
}

export function resumeCommand(): Command {
  return new Command("resume")
    .description("Go on with a saved game and its match.")
    .argument("<file>", "The save, which goes on being saved to.")
    .addOption(seatsFlag("Seats someone else: human or a bot, for each seat."))
    .addOption(botFlag("Takes every bot's seat, or with no bots, every seat but the first."))
    .addOption(ownGameFlag())
    .addOption(maxMovesFlag())
    .addOption(jsonFlag("a line of JSON for each game played"))
    .action(resume);
}

async function resume(path: string, flags: ResumeFlags): Promise<void> {
  if (path === STANDARD_INPUT)
    throw new UsageError("A game is resumed from a file, since it is saved there too.");
  const { json = false, maxMoves = DEFAULT_MAX_MOVES } = flags;
  const [earlier, last] = await readMatch(path, flags);
  const file = SaveFile.toContinue(path);
  const seating = await seat(last.game, sittersFor(path, last, flags), flags);
  const [first, ...later] = [...earlier, reseated(last, seatNames(seating))];

  const isQuiet = json && !seating.strategies.includes(null);
  await withConsole({ json, isQuiet }, async (console) => {
    const match = new Match(first);
    const autosave = new Autosave(file, console.output);
    autosave.follow(first);
    for (const session of later) autosave.follow(match.next(session));
    if (!isQuiet && later.length > 0) console.output.say(`Game ${match.gameNumber}. ${scoreLine(match)}`);
    await playMatch(match, { ...seating, console, isQuiet, maxMoves, json, autosave });
  });
}

async function readMatch(path: string, { game }: ResumeFlags): Promise<[earlier: Session[], last: Session]> {
  const sessions: Session[] = [];
  for await (const session of readSessions(path, game === undefined ? undefined : await findGame(game))) {
    const [first = session] = sessions;
    if (session.game !== first.game || session.setup.seats.length !== first.setup.seats.length) {
      throw new DataError(
        `${path}: its games are not one match. Put the record to go on with in a file of its own.`,
      );
    }
    sessions.push(session);
  }
  return [sessions.slice(0, -1), at(sessions, sessions.length - 1)];
}

function sittersFor(path: string, { game, setup: { seats } }: Session, flags: SeatFlags): readonly string[] {
  const { bot } = flags;
  const hasBots = seats.some((who) => who !== HUMAN);
  if (flags.seats || (bot !== undefined && !hasBots)) return sittersOf(seats.length, flags, "1");
  if (bot !== undefined) return seats.map((who) => (who === HUMAN ? who : bot));
  // A name in a record is never taken for a path.
  const builtIn = [HUMAN, ...botsFor(game).map(({ name }) => name)];
  const stranger = seats.find((who) => !builtIn.includes(who.toLowerCase()));
  if (stranger === undefined) return seats;
  throw new DataError(
    `${path}: the bot ${quoted(stranger)} is not built in. Give its module with --bot or --seats.`,
  );
}

/** The same game with others in its seats. A name that someone chose stays, and one that was made up follows its seat. */
function reseated(session: Session, seats: readonly string[]): Session {
  const { game, setup } = session;
  if (seats.join() === setup.seats.join()) return session;
  const usual = resolveSetup(game, { options: setup.options, seats: setup.seats }).names;
  const names = setup.names.map((name, index) => (name === usual[index] ? "" : name));
  return replay(game, { ...session.record, seats, names });
}
