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

/** One thing that happened at a table. An entry with a `seed` begins a game. */
export type Entry = {
  readonly time: number;
  /** Missing before the first game, and from all that the first release stored. */
  readonly after?: Checkpoint;
} & (
  | {
      readonly type: "sit";
      readonly seat: Seat;
      readonly name: string;
      /** The hash of the seat's token. */
      readonly key: string;
      readonly seed?: string;
    }
  | { readonly type: "rematch"; readonly seat: Seat; readonly seed?: string }
  | { readonly type: "leave"; readonly seat: Seat; readonly forfeits: boolean }
  // `seat` sent it, and is null if the table did: for a bot, or for someone who was late.
  | { readonly type: "move"; readonly seat: Seat | null; readonly move: string }
  // A move that came before its turn, while seats were choosing at the same time. It is played when its turn comes.
  | { readonly type: "choice"; readonly seat: Seat; readonly move: string }
  | { readonly type: "forfeit"; readonly seat: Seat; readonly why: string }
);
