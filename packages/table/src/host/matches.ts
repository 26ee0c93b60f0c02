import { Match, ParlourError, replay, Session } from "@parlour/core";
import type { Game, GameRecord, GameTypes, GivenSetup } from "@parlour/core";
import { resolveSetup } from "@parlour/core/internal/engine";

/** What a frontend may know of a match. The rest is the host's. */
export type MatchRecords<T extends GameTypes = GameTypes> = Pick<Match<T>, "records">;

export function newMatch<T extends GameTypes>(game: Game<T>, setup: GivenSetup<T>): Match<T> {
  return new Match(new Session(game, setup));
}

/** Checks a match's records, and plays them through. Throws what is wrong with the first that is. */
export function storedMatch<T extends GameTypes>(game: Game<T>, records: readonly unknown[]): Match<T> {
  const match = records.reduce<Match<T> | null>((earlier, record) => withGame(earlier, game, record), null);
  if (!match) throw new ParlourError("bad-record", "There is no record in it.");
  return match;
}

/** Adds a record to the end of a match, or begins one with it. */
export function withGame<T extends GameTypes>(
  match: Match<T> | null,
  game: Game<T>,
  record: unknown,
): Match<T> {
  const session = replay(game, record);
  match?.next(session);
  return match ?? new Match(session);
}

/** The same match with others in the seats of its last game. A name that someone chose stays, and a default follows its seat. */
export function reseated<T extends GameTypes>(match: Match<T>, seats: readonly string[]): Match<T> {
  const { game, setup, record } = match.session;
  if (seats.join() === setup.seats.join()) return match;
  const usual = resolveSetup(game, { options: setup.options, seats: setup.seats }).names;
  const names = setup.names.map((name, seat) => (name === usual[seat] ? "" : name));
  return storedMatch(game, match.records.with(-1, { ...record, seats, names }));
}

/** A match as a file holds it: a record to a line. It is all ASCII, so that no editor can respell a seed. */
export function matchText(records: readonly GameRecord[]): string {
  return records
    .map((record) => `${JSON.stringify(record)}\n`)
    .join("")
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
