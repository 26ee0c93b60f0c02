import type { GameTypes, Seat, State } from "./types.ts";

/** What can happen to one seat in mid-game. After `hand-over` its view has none of the secrets that it had. */
export type SeatChange = "join" | "leave" | "sit-out" | "sit-in" | "rebuy" | "decline" | "hand-over";

/** How one seat stands in a game that people may join and leave. */
export interface SeatStatus {
  /** False for a seat that is empty, or has been left. */
  readonly isTaken: boolean;
  readonly isSittingOut: boolean;
  /** Whether it still has a part in a round that is being played. */
  readonly isInRound: boolean;
  /** Whether it has nothing left to play with. */
  readonly isOut: boolean;
}

/** One player's result so far. */
export interface Standing {
  readonly seat: Seat;
  readonly boughtIn: number;
  readonly chips: number;
  readonly net: number;
}

/**
 * How people come and go in a game of many rounds. Each change is a move of the record, which the table makes out of turn,
 * and which no seat may play. Between rounds `toMove` is null, and the one move, if enough can play, begins the next.
 */
export interface Seating<T extends GameTypes = GameTypes> {
  /** How many it takes to begin. */
  readonly fewest: number;
  /** The first moves at a table where only these seats are taken. */
  opening(options: T["options"], taken: readonly Seat[]): readonly T["move"][];
  moveFor(change: SeatChange, seat: Seat): T["move"];
  /** Ends the game after this round, or at once between rounds. */
  readonly end: T["move"];
  /** Whether a canonical move is one of all those. */
  includes(move: string): boolean;
  /** Whether such a move fits here. */
  allows(state: State<T>, move: T["move"]): boolean;
  statusOf(state: State<T>, seat: Seat): SeatStatus;
  /** Everyone who has played, in the order that they came, without the round in progress. */
  standings(state: State<T>, forfeiter?: Seat): Standing[];
  /** Between rounds, the milliseconds that people need to see how the last one ended. */
  pause(state: State<T>): number;
}
