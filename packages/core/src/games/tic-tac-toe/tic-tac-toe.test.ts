import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/refusal.ts";
import { Board, Match, Session, ticTacToe } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

function played(moves, session = new Session(ticTacToe)) {
  for (const move of moves.split(" ")) session.play(move);
  return session;
}

test("tic-tac-toe conforms", () => assertConforms(ticTacToe, { games: 60 }));

test("the golden transcript", async () => {
  const setup = { options: { occupied: "forfeit" }, seed: "golden", names: ["North", "South"] };
  await expect(transcript(ticTacToe, setup)).toMatchFileSnapshot("transcript.txt");
});

test("the whole tree has its known size", () => {
  const games = { x: 0, o: 0, drawn: 0 };
  const positions = new Set();
  const walk = (stepper) => {
    positions.add(stepper.view().board.join());
    if (stepper.outcome) games[["x", "o"][stepper.outcome.winners[0]] ?? "drawn"]++;
    for (const move of stepper.moves) {
      const next = stepper.clone();
      next.play(move);
      walk(next);
    }
  };
  walk(ticTacToe.start());
  expect(games).toEqual({ x: 131_184, o: 77_904, drawn: 46_080 });
  expect(positions.size).toBe(5478);
});

test("numbers count the squares in reading order, and letter case doesn't matter", () => {
  expect(played("1 3 9 B2 4").record.moves).toEqual(["a1", "c1", "c3", "b2", "a2"]);
});

test("a line made with the last square wins", () => {
  const session = played("1 2 3 4 5 6 8 7 9");
  expect(session.outcome).toEqual({ winners: [0], reason: "line" });
  expect(session.view()).toMatchObject({ toMove: null, line: ["a1", "b2", "c3"] });
});

describe("a taken square", () => {
  test("is refused, and the same seat chooses again", () => {
    const session = played("b2");
    expect(refusal(() => session.play("5"))).toBe("illegal-move: The square b2 is already taken.");
    expect(session.toMove).toBe(1);
  });

  test("loses the turn with occupied: forfeit", () => {
    const session = played("b2 b2", new Session(ticTacToe, { options: { occupied: "forfeit" } }));
    expect(session.view().board.filter(Boolean)).toEqual(["x"]);
    expect(session.toMove).toBe(0);
    expect(session.moves).toHaveLength(9);
  });
});

test.each(["d1", "a4", "a0", "0", "10", "a11", ""])("%j is no square, under either rule", (text) => {
  for (const occupied of ["retry", "forfeit"]) {
    const session = new Session(ticTacToe, { options: { occupied } });
    expect(refusal(() => session.play(text))).toMatch(/^unknown-move: There is no square/);
  }
});

test("a win scores a point, and a draw scores one for both", () => {
  const match = new Match(played("1 4 2 5 3"));
  played("1 2 3 5 4 6 8 7 9", match.next());
  expect(match.scores).toEqual([2, 1]);
});

test("a board knows each side's squares and the free ones", () => {
  const board = Board.of(["x", "o", null, null, "x", null, null, "o", null]);
  expect([board.squaresOf("x"), board.squaresOf("o")]).toEqual([
    ["a1", "b2"],
    ["b1", "b3"],
  ]);
  expect(board.free).toEqual(["c1", "a2", "c2", "a3", "c3"]);
  expect(refusal(() => board.add("b1", "x"))).toMatch(/^illegal-move/);
  board.add("c3", "x");
  expect(board.fullLine).toEqual([0, 4, 8]);
  expect(board.show()).toBe("X O .\n. X .\n. O X");
});
