import { botsFor } from "@parlour/bots";
import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal/lab";
import { HUMAN, Match, replay, type Session } from "@parlour/core";
import { at, quoted } from "@parlour/core/internal/basics";
import { resolveSetup } from "@parlour/core/internal/engine";
import { Command } from "commander";
import { DataError, locating, UsageError } from "../failures/failures.ts";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { readSessions } from "../catalogue/stored-games.ts";
import { SaveFile } from "../files/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, ownGameFlag, seatsFlag } from "../flags/common.ts";
import { findGame } from "../catalogue/find-game.ts";
import { seat, seatNames, sittersOf, type SeatFlags } from "../flags/seating.ts";
import { Autosave } from "../play/autosave.ts";
import { withConsole } from "../terminal/console.ts";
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
  // Before the games are read, so that a change in between counts as someone else's.
  const file = SaveFile.toContinue(path);
  const sessions: Session[] = [];
  const ownGame = flags.game === undefined ? undefined : await findGame(flags.game);
  for await (const session of readSessions(path, ownGame)) sessions.push(session);

  const last = at(sessions, sessions.length - 1);
  const seating = await seat(last.game, sittersFor(path, last, flags), flags);
  const inHand = reseated(last, seatNames(last.game, seating));
  const match = locating(path, () => matchOf(sessions.with(-1, inHand)));

  const isQuiet = json && !seating.strategies.includes(null);
  await withConsole({ json, isQuiet }, async (console) => {
    if (!isQuiet && match.gameNumber > 1) console.output.say(`Game ${match.gameNumber}. ${scoreLine(match)}`);
    const autosave = new Autosave(match, file, console.output);
    await playMatch(match, { ...seating, console, isQuiet, maxMoves, json, autosave });
  });
}

function matchOf(sessions: readonly Session[]): Match {
  const match = new Match(at(sessions, 0));
  for (const session of sessions.slice(1)) match.next(session);
  return match;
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
