import type { Hint } from "@parlour/bots/internal";
import type { Forfeit, GameTypes, PlayedMove, Seat, SeatHolder } from "@parlour/core";
import type { SeatPosition } from "@parlour/core/internal";

/** How the game last changed. `start` is a new game, or one that was taken up in the middle. */
export type Change = "start" | "move" | "forfeit" | "undo" | "redo";

/**
 * How far the table plays by itself. `to-decisions` makes the moves that need none, such as `flip`. `to-end` also repeats
 * each person's last choice, wherever it is legal again.
 */
export type PlayOut = "off" | "to-decisions" | "to-end";

/** A game as one seat sees it, or a spectator. */
export interface GameState<T extends GameTypes = GameTypes> extends SeatPosition<T> {
  /** Whose eyes these are: null for a spectator's. */
  readonly seat: Seat | null;
  readonly seats: readonly SeatHolder[];
  /** Online, who had the seats in a finished game, if a newcomer has taken one since. The game is told with these names. */
  readonly playedBy?: readonly SeatHolder[];
  /** Without those that fix a secret. */
  readonly options: T["options"];
  readonly moveCount: number;
  readonly forfeit: Forfeit | null;
  readonly opening: readonly T["happening"][];
  /** Online its `path` is empty, and so is its `move` if that was another seat's secret. */
  readonly lastMove: Omit<PlayedMove<T>, "sentences"> | null;
  /** What has just happened: the last move's happenings, the opening's, or all that were missed behind a curtain. */
  readonly news: readonly T["happening"][];
}

/** What a frontend may offer. Each is true if it can be done now, false if not yet, and left out if it isn't on offer. */
export interface Permissions {
  /** Whether this client has any part in the game. A spectator at an online table hasn't. */
  readonly play?: boolean;
  readonly undo?: boolean;
  readonly hint?: boolean;
  readonly playOut?: boolean;
  /** Begin the match's next game, or at an online table, ask for it. */
  readonly rematch?: boolean;
  /** Save this match to a file, open another, or change its settings. */
  readonly replaceMatch?: boolean;
  /** Ask an online table for this seat's records. */
  readonly download?: boolean;
}

/** All that a client knows. It is plain JSON, with no secret from its seat, and no seed. */
export interface TableState<T extends GameTypes = GameTypes> extends GameState<T> {
  /** How many changes the table has seen. An undo adds one, so no number comes twice. A choice that is held adds none. */
  readonly at: number;
  /**
   * The earliest `at` that a move may answer. It is `at` itself, unless seats are choosing at the same time: then it
   * stays at the moment when they were asked. Online, it also stays while people come and go without passing the turn on.
   */
  readonly askedAt: number;
  /** The choice that this seat has made before its turn, while the table holds it. Its view doesn't show that yet. */
  readonly heldChoice: T["move"] | null;
  readonly change: Change;
  /** A game without people is `cut-off` when its bots have used up their decisions. */
  readonly status: "playing" | "over" | "cut-off";
  /** Counts from 1. */
  readonly gameNumber: number;
  /** The match's points, by seat. */
  readonly scores: readonly number[];
  readonly playOut: PlayOut;
  /** Whether the table will make the next move by itself. */
  readonly goesOn: boolean;
  readonly can: Permissions;
  /** Advice on the move in hand, once this seat has asked for it. */
  readonly hint: Hint<T> | null;
  /** At a shared screen, the seat that it must be passed to. Until that seat lifts the curtain, this is a spectator's state. */
  readonly curtain: Seat | null;
  /** At a shared screen, whether this holds something that the other people must not see. */
  readonly isPrivate: boolean;
}
