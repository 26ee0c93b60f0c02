import type { Seat } from "@parlour/core";

// An online table is stored as its plan and a list of entries. Stored tables keep opening, so these may only be added to.

/** What is settled when a table is opened. */
export interface TablePlan {
  readonly game: string;
  /** With every default spelled out. */
  readonly options: object;
  /** "human" or a built-in bot's name, for each seat. */
  readonly seats: readonly string[];
  readonly turnSeconds: number | null;
}

/** Where a game stood after an entry. It shows when other rules make something else of the same entries. */
export interface Checkpoint {
  readonly toMove: Seat | null;
  /** Only once the game is over. */
  readonly winners?: readonly Seat[];
  readonly payoffs?: readonly number[];
  /** A digest of each field of the seats' views that has changed since the last entry, or null for one that has gone. */
  readonly views?: Readonly<Record<string, string | null>>;
}

/** What a seat may ask for in a game with `rules.seating`. In any other, `sit-in` says that someone who missed a turn is back. */
export type SeatRequest = "sit-out" | "sit-in" | "rebuy" | "decline";

/** One thing that happened at a table. */
export type Event =
  // `key` is the hash of the seat's token.
  | { readonly type: "join"; readonly seat: Seat; readonly name: string; readonly key: string }
  // `by` is the host, if this was the host's doing.
  | { readonly type: "depart"; readonly seat: Seat; readonly forfeits: boolean; readonly by?: Seat }
  | { readonly type: "token"; readonly seat: Seat; readonly key: string; readonly by?: Seat }
  | { readonly type: "presence"; readonly seat: Seat; readonly isPresent: boolean }
  | { readonly type: "host"; readonly seat: Seat }
  // Without `by`, the table began by itself when someone came back. Those who are `absent` had gone.
  | { readonly type: "start"; readonly absent: readonly Seat[]; readonly by?: Seat }
  | { readonly type: "end"; readonly by: Seat }
  | { readonly type: "rematch"; readonly seat: Seat }
  | { readonly type: "request"; readonly seat: Seat; readonly request: SeatRequest }
  // `seat` sent it, and is null if the table did: for a bot, for those who were `late`, or as its own deal.
  | {
      readonly type: "move";
      readonly seat: Seat | null;
      readonly move: string;
      readonly late?: readonly Seat[];
      readonly isDeal?: true;
    }
  // A move that came before its turn, while seats were choosing at the same time. It is played when its turn comes.
  | { readonly type: "choice"; readonly seat: Seat; readonly move: string }
  | { readonly type: "forfeit"; readonly seat: Seat; readonly why: string }
  // Only the first release stored these two. Its `sit` cleared a finished game away, and its `leave` left the seat in the game.
  | { readonly type: "sit"; readonly seat: Seat; readonly name: string; readonly key: string }
  | { readonly type: "leave"; readonly seat: Seat; readonly forfeits: boolean };

/** An event as it is stored. */
export type Entry = Event & {
  readonly time: number;
  /** Only if a game began after the event. */
  readonly seed?: string;
  /** The bot that took that game's empty seats, if one did. */
  readonly bot?: string;
  /** Missing before the first game, and from all that the first release stored. */
  readonly after?: Checkpoint;
};
