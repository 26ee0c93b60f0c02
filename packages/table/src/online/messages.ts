import type { GameTypes, Seat, SeatHolder } from "@parlour/core";
import type { FullLayout } from "@parlour/core/internal";
import type { Permissions, TableState } from "../protocol/state.ts";
import type { Problem } from "../protocol/table-error.ts";
import type { Notice } from "./notices.ts";

/** `isBot` is also true while a bot plays for a person, or for someone who has left. */
export interface OnlineSeat extends SeatHolder {
  /** False until someone sits, and again once they leave. In mid-game it then keeps their name. */
  readonly isTaken: boolean;
  /** Whether its holder is connected. A bot always is. */
  readonly present: boolean;
  readonly wantsRematch: boolean;
  /** A number for the person in it, which nobody else at this table ever has. Null if there is none. */
  readonly person: number | null;
  /** Whether it is left out of the next round. It may still be playing this one. */
  readonly isSittingOut: boolean;
  /** Whether it has no chips, and may buy in again. With too few others to play on, the table waits for that. */
  readonly mayRebuy: boolean;
}

/** What a frontend may offer at an online table. Each is true if it can be done now, false if not yet, and otherwise left out. */
export interface OnlinePermissions extends Permissions {
  /** For a spectator: take a free seat, which in a game with `rules.seating` may be in mid-game. */
  readonly sit?: boolean;
  readonly leave?: boolean;
  /** Get a link that takes this seat to another device. */
  readonly moveSeat?: boolean;
  readonly sitOut?: boolean;
  /** Come back from sitting out, or in any game, from having missed a turn. That wakes a table that rests. */
  readonly comeBack?: boolean;
  /** Buy in again, or decline to. */
  readonly rebuy?: boolean;
  /** For the host: begin a game or a rematch with those who are seated. It is false while they are too few. */
  readonly start?: boolean;
  /** For the host: end the game after this round. It is false once that has been asked for. */
  readonly end?: boolean;
  /** For the host: the seats whose holders can be removed. */
  readonly remove?: readonly Seat[];
  /** For the host: the seats that are away, and so can be handed over with a link. */
  readonly handOver?: readonly Seat[];
}

/**
 * What leaving would do. With `frees-seat` no game is being played. With `keeps-result` the seat folds, keeps what it has won
 * or lost, and can't win the game. With `forfeits` the game is lost. With `bot-plays` the others go on against a bot.
 */
export type Leaving = "frees-seat" | "keeps-result" | "forfeits" | "bot-plays";

/** One person's result in this game, without the round in progress. Amounts are as the view shows them. */
export interface StandingsRow {
  readonly name: string;
  readonly boughtIn: number;
  readonly chips: number;
  readonly net: number;
  readonly seat: Seat;
  readonly hasLeft: boolean;
}

/** What a state has whether or not a game has begun. Times are the server's, in milliseconds since 1970. */
export interface OnlineFields {
  readonly game: string;
  /** Whose eyes these are: null for a spectator's. */
  readonly seat: Seat | null;
  readonly at: number;
  readonly seats: readonly OnlineSeat[];
  /** Null while nobody is seated. */
  readonly host: Seat | null;
  readonly can: OnlinePermissions;
  /** Null for a spectator. */
  readonly leaving: Leaving | null;
  /** How many more must sit down before a game begins without the host. With 0 it waits only for those who are seated. */
  readonly seatsToFill: number;
  readonly turnSeconds: number | null;
  /** When the move in hand is late, or the rebuy that the table is waiting for. For a seat that may buy in again, when its own time is up. */
  readonly deadline: number | null;
  /** Whether the table begins each round by itself. A `RemoteClient` then offers no move between rounds. */
  readonly dealsItself: boolean;
  /** When it will begin the next. Between rounds this is null if too few can play, or the table rests. */
  readonly dealsAt: number | null;
  /** Whether the bots and the clock have stopped, until someone comes back. */
  readonly isResting: boolean;
  /** Best first, for everyone who has played in this game. Null before the first game, and in one without `rules.seating`. */
  readonly standings: readonly StandingsRow[] | null;
  /** The last few things that the host, the clock or the table did, the oldest first. */
  readonly notices: readonly Notice[];
}

interface WaitingState<T extends GameTypes> extends OnlineFields {
  readonly status: "waiting";
  /** The seats that will be partners. Left out where each plays for itself. */
  readonly teams?: readonly (readonly Seat[])[];
  readonly options: T["options"];
  readonly toMove: null;
  readonly waitingFor: readonly Seat[];
  readonly moves: readonly [];
  readonly view: null;
  readonly outcome: null;
  readonly scores: readonly number[];
}

/** A state in the server's words. */
export interface StateText {
  /** The language of the game's own sentences, which stay English where it has no translation. */
  readonly lang: string;
  readonly layout: FullLayout | null;
  readonly teams: readonly (readonly Seat[])[] | null;
  /** What each move on offer is called, and each item of a pick. */
  readonly moveNames: readonly (readonly [move: string, name: string])[];
  readonly picture: readonly string[];
  readonly news: readonly string[];
  /** The game's verdict, or its question for this seat. Null where the table's own words say how things stand. */
  readonly verdictOrQuestion: string | null;
  readonly standing: string;
  readonly rules: readonly string[];
}

export type BegunState<T extends GameTypes = GameTypes> = Omit<TableState<T>, "seats" | "can"> &
  OnlineFields & {
    /** Only for a game that isn't built in, whose words a browser may not have. */
    readonly text?: StateText;
    /** The same in other languages, by tag. */
    readonly translatedText?: Readonly<Record<string, StateText>>;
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
