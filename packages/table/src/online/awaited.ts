import { holdingUp } from "../words/holding-up.ts";
import type { OnlineSeat, OnlineState } from "./messages.ts";

/** The seats that have a decision to make, or after a game, the other people who have yet to ask for a rematch. */
export function awaitedSeats(state: OnlineState): OnlineSeat[] {
  const { status, seats, seat: own } = state;
  return seats.filter(({ isBot, isTaken, wantsRematch }, seat) =>
    status === "over" ? isTaken && !isBot && !wantsRematch && seat !== own : holdingUp(state).includes(seat),
  );
}
