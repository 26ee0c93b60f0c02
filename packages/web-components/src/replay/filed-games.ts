import { handsIn } from "@parlour/core/internal/phh";
import { Playback, playlistOf, type FiledGame } from "@parlour/table/internal";

/** Every hand history has this field, and no line of JSON begins so. */
const HAND_HISTORY = /^[ \t\uFEFF]*variant[ \t]*=/m;

/** The games in some records, or in the text of a file of poker hand histories. */
export function gamesIn(given: unknown): FiledGame[] {
  if (typeof given !== "string" || !HAND_HISTORY.test(given)) return playlistOf(given);
  return handsIn(given).map((hand, index) => ({
    place: `record, hand ${hand.heading?.slice(0, 20) ?? index + 1}`,
    id: () => "holdem",
    open: (game) => new Playback(game, hand.read().record),
  }));
}
