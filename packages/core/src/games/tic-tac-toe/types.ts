import type { StateValueFrom } from "xstate";
import type { Seat } from "../../authoring.ts";
import type { Mark, Square } from "./board.ts";
import type { Grid, machine, MarkEvent } from "./machine.ts";
import type { TicTacToeOptions } from "./options.ts";

/** Every seat sees the same. */
export interface TicTacToeView {
  /** Nine marks in reading order. */
  readonly board: readonly (Mark | null)[];
  /** Null at the end. */
  readonly toMove: Seat | null;
  /** The squares that won the game. */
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
