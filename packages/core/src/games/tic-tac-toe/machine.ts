import { setup } from "xstate";
import { updatesOnCopies, type GameInput, type Seat } from "../../authoring.ts";
import { Board, markOf, type Square } from "./board.ts";
import { ticTacToeOptions, type TicTacToeOptions } from "./options.ts";

/** The context of the tic-tac-toe chart. */
export interface Grid {
  readonly options: TicTacToeOptions;
  readonly board: Board;
  /** Whose turn it is, or whose it was when the game ended. */
  seat: Seat;
}

export interface MarkEvent {
  type: "mark";
  square: Square;
}

const update = updatesOnCopies<Grid, MarkEvent>(({ options, board, seat }) => ({
  options,
  board: board.clone(),
  seat,
}));

function emptyGrid(input: GameInput<Partial<TicTacToeOptions>> | undefined): Grid {
  return { options: ticTacToeOptions.resolve(input?.options), board: new Board(), seat: 0 };
}

function passTurn(grid: Grid): void {
  grid.seat = 1 - grid.seat;
}

export const machine = setup({
  types: {} as {
    context: Grid;
    events: MarkEvent;
    input: GameInput<Partial<TicTacToeOptions>> | undefined;
  },
  guards: {
    squareIsFree: ({ context, event }) => context.board.markAt(event.square) === null,
    takenSquareLosesTurn: ({ context }) => context.options.occupied === "forfeit",
    lineIsFull: ({ context }) => context.board.fullLine !== null,
    boardIsFull: ({ context }) => context.board.isFull,
  },
  actions: {
    placeMark: update(({ board, seat }, { square }) => {
      board.add(square, markOf(seat));
    }),
    passTurn: update(passTurn),
    loseTurn: update(passTurn),
  },
}).createMachine({
  id: "tic-tac-toe",
  context: ({ input }) => emptyGrid(input),
  initial: "choosing",
  states: {
    choosing: {
      on: {
        mark: [
          { guard: "squareIsFree", actions: "placeMark", target: "marked" },
          { guard: "takenSquareLosesTurn", actions: "loseTurn", target: "choosing" },
        ],
      },
    },
    marked: {
      always: [
        { guard: "lineIsFull", target: "won" },
        { guard: "boardIsFull", target: "drawn" },
        { actions: "passTurn", target: "choosing" },
      ],
    },
    won: { type: "final" },
    drawn: { type: "final" },
  },
});
