import { DEFAULT_SEED, type Game, type PlayedGame, type Seat } from "../../authoring.ts";
import type { Cardroom } from "./cardroom/cardroom.ts";
import { dealText } from "./cardroom/fixed-cards.ts";
import { storedOptions } from "./cardroom/options.ts";
import type { Position } from "./cardroom/position.ts";
import { accountsOf } from "./results.ts";
import type { Holdem } from "./types.ts";

/**
 * A game as one seat saw it, from the first hand that was dealt after `since` moves: the cards that were in its view take the
 * place of the seed. A hand that is still being played is left out, unless a forfeit ended it. With no hand to keep there is
 * no record.
 */
export function ownRecords<Played extends PlayedGame<Holdem>>(
  holdem: Game<Holdem>,
  record: Played,
  seat: Seat,
  since = 0,
): Played[] {
  const { moves } = record;
  const firstDeal = moves.indexOf("deal", since);
  if (firstDeal < 0 && since > 0) return [];
  const first = firstDeal === moves.indexOf("deal") ? 0 : firstDeal;
  const game = holdem.start({ options: storedOptions(record.options), seed: record.seed });
  for (const move of moves.slice(0, first)) game.play(move);
  const { hand: handsBefore, options: given } = game.context;
  const position = first > 0 ? positionOf(game.context) : given.position;

  const deals: string[] = [];
  let end = first;
  for (const [index, move] of [...moves.entries()].slice(first)) {
    game.play(move);
    const isForfeited = record.forfeit !== undefined && index === moves.length - 1;
    if (game.context.toMove !== null && !isForfeited) continue;
    end = index + 1;
    if (game.context.hand === handsBefore + deals.length) continue;
    const { hole, board } = game.view(seat);
    deals.push(dealText(hole, board));
  }
  if (deals.length === 0 && !record.forfeit) return [];
  const { recorded } = given;
  const options = {
    ...game.view(seat).options,
    deals,
    ...(recorded && { recorded }),
    ...(position && { position }),
  };
  return [{ ...record, options, seed: DEFAULT_SEED, moves: moves.slice(first, end) }];
}

function positionOf(room: Cardroom): Position {
  const { hand, button, smallBlind, bigBlind } = room;
  return { hand, button, smallBlind, bigBlind, players: accountsOf(room) };
}
