import { createRequire } from "node:module";
import { Board } from "@parlour/core";

// Its entry points are folders, which only `require` resolves. These types are the parts used here.
const require = createRequire(import.meta.url);

interface Cells {
  cells: (string | null)[];
}

export interface State {
  readonly G: Cells;
  readonly ctx: { readonly currentPlayer: string; readonly gameover?: { readonly winner?: string } };
}

interface Bot {
  play(state: State, player: string): Promise<{ metadata: { visits: number } }>;
}

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal") as {
  CreateGameReducer: (settings: { game: object }) => (state: State, action: object) => State;
  InitializeGame: (settings: { game: object; numPlayers: number }) => State;
  ProcessGameConfig: (game: object) => object;
};
const { MCTSBot } = require("boardgame.io/ai") as { MCTSBot: new (settings: object) => Bot };
const { INVALID_MOVE } = require("boardgame.io/core") as { INVALID_MOVE: string };

// Copied, because V8 reads a frozen list more slowly, and that would be no fault of the peer's.
const LINES = Board.LINES.map((line) => [...line]);

export function freeCells({ cells }: Cells): number[] {
  const free: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index] === null) free.push(index);
  return free;
}

/** Tic-tac-toe in boardgame.io's own manner, with its undo history off, which makes it faster. */
export const TIC_TAC_TOE = {
  disableUndo: true,
  setup: (): Cells => ({ cells: Array<null>(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }: { G: Cells; playerID: string }, index: number) {
      if (G.cells[index] !== null) return INVALID_MOVE;
      G.cells[index] = playerID;
      return undefined;
    },
  },
  endIf({ G: { cells }, ctx }: State) {
    if (LINES.some((line) => line.every((index) => cells[index] === ctx.currentPlayer))) {
      return { winner: ctx.currentPlayer };
    }
    return cells.includes(null) ? undefined : { draw: true };
  },
};
const game = ProcessGameConfig(TIC_TAC_TOE);
const reduce = CreateGameReducer({ game });

/** Its states never change, so every game can start from this one. */
export const EMPTY_BOARD = InitializeGame({ game, numPlayers: 2 });

export function mark(state: State, index: number): State {
  return reduce(state, {
    type: "MAKE_MOVE",
    payload: { type: "mark", args: [index], playerID: state.ctx.currentPlayer },
  });
}

export function mctsBot(iterations: number): Bot {
  const enumerate = (cells: Cells): object[] =>
    freeCells(cells).map((index) => ({ move: "mark", args: [index] }));
  return new MCTSBot({ game, enumerate, iterations, seed: "bench" });
}
