import type { StateValueFrom } from "xstate";
import type { Seat } from "../../authoring.ts";
import type { Mark, Square } from "./board.ts";
import type { Grid, machine, MarkEvent } from "./machine.ts";
import type { TicTacToeOptions } from "./options.ts";

/** Every seat sees the same. */
export interface TicTacToeView {
  /** The nine squares, row by row from the top left. Null is an empty square. */
  readonly board: readonly (Mark | null)[];
  /** The seat to move, or null when the game is over. */
  readonly toMove: Seat | null;
  /** The squares of the winning line, or null if there is none. */
  readonly line: readonly Square[] | null;
  readonly options: TicTacToeOptions;
}

export type TicTacToeHappening =
  | { type: "sides" }
  | { type: "marked"; seat: Seat; square: Square }
  | { type: "turn-lost"; seat: Seat; square: Square };

export interface TicTacToe {
  phase: StateValueFrom<typeof machine>;
  context: Grid;
  event: MarkEvent;
  givenOptions: Partial<TicTacToeOptions>;
  options: TicTacToeOptions;
  move: Square;
  view: TicTacToeView;
  happening: TicTacToeHappening;
}
