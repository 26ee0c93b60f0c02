import { isOptionError, Match, ParlourError, recordsIn, replay, Session } from "@parlour/core";
import type { Game, GameRecord, GameTypes, GivenSetup, Setup } from "@parlour/core";
import { chosenNames } from "@parlour/core/internal";

// How a frontend begins, opens and saves a match. It holds the match, and leaves the sessions in it to the host.

export type MatchRecords<T extends GameTypes = GameTypes> = Pick<Match<T>, "records">;

export function newMatch<T extends GameTypes>(game: Game<T>, setup: GivenSetup<T>): Match<T> {
  return new Match(new Session(game, setup));
}

/** Checks a record, a list of them or the text of a file, and plays them through. Throws the first thing that is wrong. */
export function openMatch<T extends GameTypes>(game: Game<T>, given: unknown): Match<T> {
  const records = typeof given === "string" ? recordsIn(given).map(({ data }) => data) : [given].flat();
  let match: Match<T> | null = null;
  for (const [index, record] of records.entries()) {
    try {
      match = addGame(match, game, record);
    } catch (error) {
      if (!(error instanceof ParlourError) || records.length === 1) throw error;
      const code = isOptionError(error) ? "bad-record" : error.code;
      throw new ParlourError(code, `Game ${index + 1} of ${records.length}: ${error.message}`, {
        cause: error,
      });
    }
  }
  if (!match) throw new ParlourError("bad-record", "There is no record in it.");
  return match;
}

/** Adds a record to the end of a match, or begins one with it. */
export function addGame<T extends GameTypes>(
  match: Match<T> | null,
  game: Game<T>,
  record: unknown,
): Match<T> {
  const session = replay(game, record);
  match?.next(session);
  return match ?? new Match(session);
}

export function gameOf<T extends GameTypes>(match: Match<T>): Game<T> {
  return match.session.game;
}

/** A match's settings are those of its game in hand, and a rematch keeps them. */
export function settingsOf<T extends GameTypes>(match: Match<T>): Setup<T> {
  return match.session.setup;
}

/** The same match with others in the seats of its last game. A name that someone chose stays, and a default follows its seat. */
export function withSeats<T extends GameTypes>(match: Match<T>, seats: readonly string[]): Match<T> {
  const { game, setup, record } = match.session;
  if (seats.join() === setup.seats.join()) return match;
  return openMatch(game, match.records.with(-1, { ...record, seats, names: chosenNames(game, setup) }));
}

/** Whether any move has been made. */
export function isBegun({ records }: MatchRecords): boolean {
  return records.some(({ moves }) => moves.length > 0);
}

/** A match as a file holds it: a record to a line. It is all ASCII, so that no editor can respell a seed. */
export function matchText(records: readonly GameRecord[]): string {
  return records
    .map((record) => `${JSON.stringify(record)}\n`)
    .join("")
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
