import { games, type Game, type Said } from "@parlour/core";
import { Playback, playlistOf, type FiledGame } from "@parlour/table/internal";

/** A hand from a history has notes, such as why it has no result. */
export type NotedPlayback = Playback & { readonly notes?: readonly Said[] };

/** The games in some records, or in text of a format that a built-in game declares, such as poker hand histories. */
export function gamesIn(given: unknown): FiledGame[] {
  if (typeof given !== "string") return playlistOf(given);
  const owner = games.find(({ histories }) => histories?.matches(given));
  if (!owner?.histories) return playlistOf(given);
  return owner.histories.read(given).map((hand, index) => ({
    place: `record, hand ${hand.heading?.slice(0, 20) ?? index + 1}`,
    id: () => owner.id,
    open(game: Game): NotedPlayback {
      const { record, notes } = hand.read();
      return Object.assign(new Playback(game, record), { notes });
    },
  }));
}
