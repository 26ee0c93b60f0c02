import { readRecord, recordsIn, type Game } from "@parlour/core";
import { handsIn } from "@parlour/core/internal/phh";
import { Playback, Playlist } from "@parlour/table/internal";

/** Every hand history has this field, and no line of JSON begins so. */
const HAND_HISTORY = /^[ \t\uFEFF]*variant[ \t]*=/m;

/** One game of a file, not yet checked. Both its methods throw whatever is wrong with it. */
export interface FiledGame {
  /** Where to say that it is. */
  readonly place: string;
  id(): string;
  open(game: Game): Playback;
}

/** The games in a record, a list of them, or the text of a file of records or of poker hand histories. */
export function gamesIn(given: unknown): FiledGame[] {
  if (given === null || given === undefined || given === "") return [];
  if (Array.isArray(given))
    return recordsAt(given.map((data: unknown, index) => ({ data, place: `record ${index + 1}` })));
  if (typeof given !== "string") return recordsAt([{ data: given, place: "record" }]);
  if (!HAND_HISTORY.test(given))
    return recordsAt(recordsIn(given).map(({ data, line }) => ({ data, place: `record, line ${line}` })));
  return handsIn(given).map((hand, index) => ({
    place: `record, hand ${hand.heading?.slice(0, 20) ?? index + 1}`,
    id: () => "holdem",
    open: (game) => new Playback(game, hand.read().record),
  }));
}

function recordsAt(found: readonly { data: unknown; place: string }[]): FiledGame[] {
  const playlist = new Playlist(found.map(({ data }) => data));
  return found.map(({ data, place }, index) => ({
    place,
    id: () => readRecord(data).game,
    open: (game) => playlist.open(index, game),
  }));
}
