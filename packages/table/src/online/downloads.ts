import type { Game, GameRecord, Seat } from "@parlour/core";
import { hadPrivatePlay } from "@parlour/core/internal";

/**
 * What `seat` may keep of the games that it played. A whole record has the seed and every move, so it is given only for a
 * finished game, and only if it tells nothing that the rules kept private. Null if the game allows no download.
 */
export function recordsToKeep(
  game: Game,
  seat: Seat,
  finished: readonly GameRecord[],
  inPlay: GameRecord | undefined,
): GameRecord[] | null {
  const { rules } = game;
  if (rules.recordsFor)
    return [...finished, ...(inPlay ? [inPlay] : [])].flatMap(
      (record) => rules.recordsFor?.(record, seat) ?? [],
    );
  return rules.openRecord || !finished.some((record) => hadPrivatePlay(game, record)) ? [...finished] : null;
}
