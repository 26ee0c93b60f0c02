import {
  defineGame,
  defineOptions,
  ParlourError,
  updatesOnCopies,
  wholeNumberOption,
  type GameInput,
  type Rules,
  type Seat,
  type Words,
} from "@parlour/core";
import { setup, type StateValueFrom } from "xstate";

// #region pieces
const ROWS = 6;
const DISCS = ["X", "O"];

const options = defineOptions({
  columns: wholeNumberOption({ about: "How many columns the grid has.", min: 4, max: 9, default: 7 }),
});
type Options = ReturnType<typeof options.resolve>;

interface Grid {
  /** Whose discs are in each column, from the bottom up. */
  readonly columns: Seat[][];
  /** Whose turn it is, or whose it was when the game ended. */
  seat: Seat;
}

interface Drop {
  type: "drop";
  column: number;
}

function emptyGrid(input?: GameInput<Partial<Options>>): Grid {
  return { columns: Array.from({ length: options.resolve(input?.options).columns }, () => []), seat: 0 };
}

function copyGrid({ columns, seat }: Grid): Grid {
  return { columns: columns.map((discs) => [...discs]), seat };
}

function hasRoom({ columns }: Grid, column: number): boolean {
  return (columns[column]?.length ?? ROWS) < ROWS;
}

/** Whether the top disc of `column` is one of four in a line. */
function makesFour({ columns, seat }: Grid, column: number): boolean {
  const row = (columns[column]?.length ?? 0) - 1;
  const run = (across: number, up: number): number => {
    let steps = 1;
    while (columns[column + steps * across]?.[row + steps * up] === seat) steps++;
    return steps - 1;
  };
  return run(0, -1) >= 3 || [-1, 0, 1].some((slope) => run(1, slope) + run(-1, -slope) >= 3);
}
// #endregion

// #region chart
const update = updatesOnCopies<Grid, Drop>(copyGrid);

const machine = setup({
  types: {} as { context: Grid; events: Drop; input: GameInput<Partial<Options>> | undefined },
  guards: {
    columnHasRoom: ({ context, event }) => hasRoom(context, event.column),
    fourInALine: ({ context, event }) => makesFour(context, event.column),
    gridIsFull: ({ context }) => context.columns.every((discs) => discs.length === ROWS),
  },
  actions: {
    dropDisc: update((grid, { column }) => grid.columns[column]?.push(grid.seat)),
    passTurn: update((grid) => (grid.seat = 1 - grid.seat)),
  },
}).createMachine({
  context: ({ input }) => emptyGrid(input),
  initial: "choosing",
  states: {
    choosing: { on: { drop: { guard: "columnHasRoom", actions: "dropDisc", target: "dropped" } } },
    dropped: {
      always: [
        { guard: "fourInALine", target: "won" },
        { guard: "gridIsFull", target: "drawn" },
        { actions: "passTurn", target: "choosing" },
      ],
    },
    won: { type: "final" },
    drawn: { type: "final" },
  },
});
// #endregion

// #region rules
interface ConnectFour {
  phase: StateValueFrom<typeof machine>;
  context: Grid;
  event: Drop;
  givenOptions: Partial<Options>;
  options: Options;
  move: string;
  view: Grid;
  happening: { type: "dropped"; seat: Seat; column: number };
}

const MOVES = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

const rules: Rules<ConnectFour> = {
  id: "connect-four",
  options,
  seats: () => 2,
  toMove: ({ context }) => context.seat,
  moves: ({ context }) => MOVES.filter((_, column) => hasRoom(context, column)),
  view: ({ context }) => copyGrid(context),
  outcome: ({ value, context }) =>
    value === "won" ? { winners: [context.seat], reason: "four" } : { winners: [], reason: "full-grid" },
  imagine: (view) => ({ value: "choosing", context: copyGrid(view) }),
};
// #endregion

// #region words
const words: Words<ConnectFour> = {
  title: "Connect Four",
  summary: "Drop discs into a grid, and line up four.",
  howToPlay: ["X and O take turns to drop a disc into a column. Four in a line, in any direction, win."],
  notation: {
    guide: [["1, 2, 3…", "Drops a disc into that column."]],
    parse(text) {
      if (MOVES.includes(text)) return { type: "drop", column: Number(text) - 1 };
      throw new ParlourError("unknown-move", "A move is the number of a column.");
    },
    format: ({ column }) => String(column + 1),
  },
  happenings: {
    dropDisc: ({ before, event }) => [{ type: "dropped", seat: before.seat, column: event.column }],
  },
  tell: ({ seat, column }, nameOf) => `${nameOf(seat)} drops a disc into column ${column + 1}.`,
  picture({ columns }) {
    const cellsOf = (row: number): string[] => columns.map((discs) => DISCS[discs[row] ?? -1] ?? "·");
    const rows = Array.from({ length: ROWS }, (_, row) => cellsOf(row)).reverse();
    return [...rows, MOVES.slice(0, columns.length)].map((cells) => cells.join(" "));
  },
  verdict: ({ winners: [winner] }, _view, nameOf) =>
    winner === undefined
      ? "The grid is full, and it is a draw."
      : `${nameOf(winner)} wins with four in a line.`,
};

export default defineGame({ machine, rules, words });
// #endregion
