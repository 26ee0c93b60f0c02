import type { OnlineSeat, OnlineState } from "./messages.ts";

/** How many people must sit down before a game can begin. Nobody may while one is being played. */
export function vacancies({ status, seats }: OnlineState): number {
  return status === "playing" ? 0 : seats.filter(({ isTaken }) => !isTaken).length;
}

/** The seats that have a decision to make, or after a game, the other people who have yet to ask for a rematch. */
export function awaitedSeats({ status, seats, seat: own, waitingFor }: OnlineState): OnlineSeat[] {
  return seats.filter(({ isBot, wantsRematch }, seat) =>
    status === "over" ? !isBot && !wantsRematch && seat !== own : waitingFor.includes(seat),
  );
}
