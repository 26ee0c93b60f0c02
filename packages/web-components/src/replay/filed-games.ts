import type { Game } from "@parlour/core";
import { handsIn, type Said } from "@parlour/core/internal";
import { Playback, playlistOf, type FiledGame } from "@parlour/table/internal";

/** A hand from a history has notes, such as why it has no result. */
export type NotedPlayback = Playback & { readonly notes?: readonly Said[] };

/** Every hand history has this field, and no line of JSON begins so. */
const HAND_HISTORY = /^[ \t\uFEFF]*variant[ \t]*=/m;

/** The games in some records, or in the text of a file of poker hand histories. */
export function gamesIn(given: unknown): FiledGame[] {
  if (typeof given !== "string" || !HAND_HISTORY.test(given)) return playlistOf(given);
  return handsIn(given).map((hand, index) => ({
    place: `record, hand ${hand.heading?.slice(0, 20) ?? index + 1}`,
    id: () => "holdem",
    open(game: Game): NotedPlayback {
      const { record, notes } = hand.read();
      return Object.assign(new Playback(game, record), { notes });
    },
  }));
}
