import type { GameTypes, Seat, SeatHolder } from "@parlour/core";
import type { TableState } from "../protocol/state.ts";
import type { Problem } from "../protocol/table-error.ts";

export interface OnlineSeat extends SeatHolder {
  /** False until someone sits, and again once they leave. */
  readonly isTaken: boolean;
  /** Whether its holder is connected. A bot always is. */
  readonly present: boolean;
  readonly wantsRematch: boolean;
}

interface OnlineFields {
  readonly game: string;
  readonly seats: readonly OnlineSeat[];
  readonly turnSeconds: number | null;
  /** When the move in hand is late, in milliseconds since 1970. */
  readonly deadline: number | null;
}

interface WaitingState<T extends GameTypes> extends OnlineFields {
  readonly status: "waiting";
  readonly options: T["options"];
  readonly seat: Seat | null;
  readonly at: number;
  readonly toMove: null;
  readonly waitingFor: readonly Seat[];
  readonly moves: readonly [];
  readonly view: null;
  readonly outcome: null;
  readonly scores: readonly number[];
}

/** A state in the server's words. */
export interface StateText {
  readonly picture: readonly string[];
  readonly news: readonly string[];
  /** The game's verdict, or its question for this seat. Null where the table's own words say how things stand. */
  readonly verdictOrQuestion: string | null;
  readonly standing: string;
  readonly rules: readonly string[];
}

export type BegunState<T extends GameTypes = GameTypes> = Omit<TableState<T>, "seats"> &
  OnlineFields & {
    /** Only for a game that isn't built in, whose words a browser may not have. */
    readonly text?: StateText;
  };

/** All that a server tells one seat, or a spectator. */
export type OnlineState<T extends GameTypes = GameTypes> = WaitingState<T> | BegunState<T>;

/** What a client sends on a socket. The reply has the same `id`. */
export type ClientFrame = { readonly id?: number } & (
  | { readonly type: "move"; readonly move: string; readonly at: number }
  | { readonly type: "rematch"; readonly at: number }
  | { readonly type: "ping" }
);

export type ServerFrame =
  // `now` is the server's time, since a client's own clock may be wrong about the deadline.
  | { readonly type: "state"; readonly state: OnlineState; readonly now: number }
  | { readonly type: "reply"; readonly id?: number; readonly problem: Problem | null };
