import type { Seating } from "../../authoring.ts";
import { fits } from "./cardroom/comings-and-goings.ts";
import { FEWEST_PLAYERS } from "./cardroom/options.ts";
import { chipsOf, holderOf, isInHand } from "./cardroom/players.ts";
import { isTableMove, tableChangeIn, tableMove } from "./table-moves.ts";
import { standingsOf } from "./results.ts";
import type { Holdem } from "./types.ts";

/** In milliseconds. */
const PAUSE = { beforeFirstHand: 1500, afterFolds: 3000, afterShowdown: 6000 };

export const seating: Seating<Holdem> = {
  fewest: FEWEST_PLAYERS,
  opening: ({ players, rebuys }, seats) =>
    seats.length < players || rebuys > 0 ? [tableMove({ change: "open", seats })] : [],
  moveFor: (change, seat) => tableMove({ change, seat }),
  end: "end",
  includes: isTableMove,
  allows({ value, context }, move) {
    const asked = tableChangeIn(move);
    return asked !== null && value !== "rebuying" && value !== "awarding" && fits(context, asked);
  },
  statusOf({ context: room }, seat) {
    const holder = holderOf(room, seat);
    return {
      isTaken: holder !== undefined,
      isSittingOut: holder?.status === "sitting-out",
      isInRound: isInHand(room, seat) && (holder === undefined || !room.places[seat]?.isHidden),
      isOut: holder !== undefined && chipsOf(room, holder) === 0,
    };
  },
  standings: ({ context }, forfeiter) => standingsOf(context, forfeiter),
  pause: ({ context: { hand, isShown } }) =>
    hand === 0 ? PAUSE.beforeFirstHand : isShown ? PAUSE.afterShowdown : PAUSE.afterFolds,
};
