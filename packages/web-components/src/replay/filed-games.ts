import type { Game, Said } from "@parlour/core";
import { historyFormats } from "@parlour/core/internal";
import { Playback, playlistOf, type FiledGame } from "@parlour/table/internal";

/** A hand from a history has notes, such as why it has no result. */
export type NotedPlayback = Playback & { readonly notes?: readonly Said[] };

/** The games in some records, or in text of a format that a built-in game declares, such as poker hand histories. */
export function gamesIn(given: unknown): FiledGame[] {
  if (typeof given !== "string") return playlistOf(given);
  const format = historyFormats.find((each) => each.matches(given));
  if (!format) return playlistOf(given);
  return format.read(given).map((hand, index) => ({
    place: `record, hand ${hand.heading?.slice(0, 20) ?? index + 1}`,
    id: () => format.game.id,
    open(game: Game): NotedPlayback {
      const { record, notes } = hand.read();
      return Object.assign(new Playback(game, record), { notes });
    },
  }));
}
