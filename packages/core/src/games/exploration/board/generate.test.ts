import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../../test/refusal.ts";
import { exploration, neighbours } from "../../../index.ts";

const side = fc.oneof(fc.constantFrom(2, 3, 26), fc.integer({ min: 2, max: 26 }));
const cut = fc.oneof(fc.constantFrom(0, 100), fc.integer({ min: 0, max: 100 }));

/** Four cuts divide 100% five ways, and often leave it all to one or two kinds. */
const anyBoard = fc
  .record({ rows: side, columns: side, cuts: fc.tuple(cut, cut, cut, cut), seed: fc.nat() })
  .map(({ rows, columns, cuts, seed }) => {
    const [a, b, c, d] = cuts.toSorted((one, other) => one - other);
    const options = { rows, columns, piles: a, mines: b - a, passages: c - b, obstacles: d - c };
    return { options, seed: String(seed) };
  });

function revealed(stepper) {
  const twin = stepper.clone();
  twin.play("resign");
  return twin.view();
}

/** The moves that spend the fewest stones, found by relaxing steps until none improves. */
function solve(view) {
  const best = new Map([["start", { cost: 0, moves: [] }]]);
  const changed = ["start"];
  for (const from of changed) {
    for (const { direction, place } of neighbours(view, from)) {
      const square = view.board[place] ?? {};
      const throws = square.kind === "mine" ? 1 : (square.resistance ?? 0);
      const [to, cost] = [square.to ?? place, best.get(from).cost + throws];
      if (cost >= (best.get(to)?.cost ?? Infinity)) continue;
      const moves = [
        ...best.get(from).moves,
        ...Array(throws).fill(`throw ${direction}`),
        `walk ${direction}`,
      ];
      best.set(to, { cost, moves });
      if (to !== "exit") changed.push(to);
    }
  }
  return best.get("exit");
}

test("every generated board can be won, with the usual stones or just as many as it takes", () => {
  fc.assert(
    fc.property(anyBoard, (input) => {
      const stepper = exploration.start(input);
      const { rows, columns, stones } = stepper.view();
      const { cost, moves } = solve(revealed(stepper));
      expect(stones).toBe(Math.max(cost, 1, Math.floor(0.04 * rows * columns + 1e-9)));
      for (const move of moves) stepper.play(move);
      expect(stepper.outcome).toEqual({ winners: [0], reason: "exit" });
    }),
    { numRuns: 500 },
  );
});

test("a board has each kind's share, unless its passages need a square to lead to", () => {
  fc.assert(
    fc.property(anyBoard, (input) => {
      const { rows, columns, ...percentages } = input.options;
      const { census, board } = revealed(exploration.start(input));
      const wanted = Object.values(percentages).map((percentage) =>
        Math.floor((percentage * rows * columns) / 100),
      );
      const missing = ["pile", "mine", "passage", "obstacle"].map(
        (kind, index) => wanted[index] - census[kind],
      );
      const isCrowded = wanted[2] > 0 && wanted.reduce((sum, count) => sum + count) === rows * columns;
      expect(missing.toSorted()).toEqual([0, 0, 0, isCrowded ? 1 : 0]);
      const isSound = ({ stones = 1, resistance = 1, to }) =>
        stones >= 1 &&
        stones <= 4 &&
        resistance >= 1 &&
        resistance <= 3 &&
        (!to || board[to].kind === "empty");
      expect(Object.values(board).filter((square) => !isSound(square))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("the default board", () => {
  expect(exploration.start().view()).toMatchObject({
    rows: 8,
    columns: 10,
    stones: 3,
    census: { pile: 4, mine: 8, obstacle: 6, passage: 3, empty: 59 },
  });
});

test("percentages past 100 are refused", () => {
  expect(refusal(() => exploration.start({ options: { mines: 90, obstacles: 20 } }))).toMatch(
    /mines: .*119%.*100%/,
  );
});
