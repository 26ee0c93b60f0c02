import { DEFAULT_SEED, type Game, type PlayedGame, type Seat } from "../../authoring.ts";
import { dealText } from "./cardroom/fixed-cards.ts";
import type { Holdem } from "./types.ts";

/**
 * A game as one seat saw it: the cards that were in its view take the place of the seed. A hand that is still being
 * played is left out, unless a forfeit ended it. With no hand to keep there is no record.
 */
export function ownRecords<Played extends PlayedGame<Holdem>>(
  holdem: Game<Holdem>,
  record: Played,
  seat: Seat,
): Played[] {
  const game = holdem.start({ options: record.options, seed: record.seed });
  const deals: string[] = [];
  let movesKept = 0;
  for (const [index, move] of record.moves.entries()) {
    game.play(move);
    const isForfeited = record.forfeit !== undefined && index === record.moves.length - 1;
    if (game.toMove !== null && !isForfeited) continue;
    const { hole, board } = game.view(seat);
    deals.push(dealText(hole, board));
    movesKept = index + 1;
  }
  if (movesKept === 0 && !record.forfeit) return [];
  const { recorded } = game.context.options;
  const options = { ...game.view(seat).options, deals, ...(recorded && { recorded }) };
  return [{ ...record, options, seed: DEFAULT_SEED, moves: record.moves.slice(0, movesKept) }];
}
