import type { Game, GameRecord, Seat } from "@parlour/core";
import { hadPrivatePlay } from "@parlour/core/internal";

/** How a person came to have a seat in one game. */
export interface Part {
  /** How many moves had been played by then. */
  readonly since: number;
  /** Whether the host handed it to them, with what its last holder knew. */
  readonly isInherited: boolean;
}

/** The seats' names, in the rounds that began after the first `from` moves. */
export interface LineUp {
  readonly from: number;
  readonly names: readonly string[];
}

export interface GamePlayed extends Part {
  readonly record: GameRecord;
  readonly lineUps: readonly LineUp[];
  readonly isOver: boolean;
}

/** Whether a seat may know anything that a spectator doesn't. */
export function hasPrivateViews({ rules }: Game): boolean {
  return rules.privateHands !== false || rules.waitingFor !== undefined;
}

/**
 * What `seat` may keep of the games that it played. A whole record has the seed and every move, so it is given only for a
 * finished game, and only if it tells nothing that the rules kept private. Null if the game allows no download.
 */
export function recordsToKeep(game: Game, seat: Seat, games: readonly GamePlayed[]): GameRecord[] | null {
  const { rules } = game;
  if (rules.seating && rules.recordsFor) return games.flatMap((played) => roundsToKeep(game, seat, played));
  const own = games.filter(({ isInherited }) => !isInherited || !hasPrivateViews(game));
  if (rules.recordsFor) return own.flatMap(({ record }) => rules.recordsFor?.(record, seat) ?? []);
  const finished = own.flatMap(({ record, isOver }) => (isOver ? record : []));
  return rules.openRecord || !finished.some((record) => hadPrivatePlay(game, record)) ? finished : null;
}

const wasPrivate = new WeakMap<object, boolean>();

/** Whether a download would be refused on account of this finished game. It is worked out once for each `key`. */
export function isKeptPrivate(game: Game, key: object, recordOf: () => GameRecord): boolean {
  if (game.rules.recordsFor || game.rules.openRecord) return false;
  const isPrivate = wasPrivate.get(key) ?? hadPrivatePlay(game, recordOf());
  wasPrivate.set(key, isPrivate);
  return isPrivate;
}

/** A record has one name for each seat, so another begins wherever a newcomer has taken someone's place. */
function roundsToKeep({ rules }: Game, seat: Seat, { record, lineUps, since }: GamePlayed): GameRecord[] {
  const { forfeit, ...played } = record;
  return lineUps.flatMap(({ from, names }, index) => {
    const until = lineUps[index + 1]?.from;
    if (until !== undefined && until <= since) return [];
    const part = {
      ...played,
      names,
      moves: played.moves.slice(0, until),
      ...(until === undefined && forfeit && { forfeit }),
    };
    return rules.recordsFor?.(part, seat, Math.max(from, since)) ?? [];
  });
}
