import { Random, Session, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { perfect, tactical } from "../../index.ts";
import { hintFor } from "../../contract/hint.ts";
import { turnFor } from "../../contract/turn.ts";

/** Every move that a bot might make here, found by seeing what it picks from. */
function choicesOf(bot, stepper) {
  let choices = [];
  const turn = turnFor(ticTacToe, stepper, stepper.toMove, Random.seeded(""));
  bot.choose({ ...turn, random: { pick: (items) => (choices = items)[0] } });
  return choices.map((choice) => choice.square ?? choice);
}

/** How many games a bot loses, of all that any opponent can make it play. */
function lossesOf(bot, seat, stepper, known = new Map()) {
  if (stepper.outcome) return Number(stepper.outcome.winners.includes(1 - seat));
  const position = JSON.stringify(stepper.view());
  if (!known.has(position)) {
    known.set(position, 0);
    const moves = stepper.toMove === seat ? choicesOf(bot, stepper) : stepper.moves;
    expect(moves).not.toEqual([]);
    const losses = moves.map((move) => {
      const next = stepper.clone();
      next.play(move);
      return lossesOf(bot, seat, next, known);
    });
    known.set(
      position,
      losses.reduce((sum, count) => sum + count),
    );
  }
  return known.get(position);
}

function after(moves) {
  const session = new Session(ticTacToe);
  for (const move of moves.split(" ").filter(Boolean)) session.play(move);
  return session;
}

test.each([
  [0, "retry"],
  [1, "retry"],
  [0, "forfeit"],
  [1, "forfeit"],
])(
  "in seat %i, with occupied=%s, no opponent can beat perfect, though some beat tactical",
  (seat, occupied) => {
    expect(lossesOf(perfect, seat, ticTacToe.start({ options: { occupied } }))).toBe(0);
    expect(lossesOf(tactical, seat, ticTacToe.start({ options: { occupied } }))).toBeGreaterThan(0);
  },
);

test("perfect varies among equal moves, and takes a win now over a win later", () => {
  expect(choicesOf(perfect, after(""))).toHaveLength(9);
  expect(choicesOf(perfect, after("b2"))).toEqual(["a1", "c1", "a3", "c3"]);
  expect(choicesOf(perfect, after("a1 b1 b2 c2"))).toEqual(["c3"]);
});

test("tactical wins before it blocks, and blocks before anything else", () => {
  expect(choicesOf(tactical, after("a1 a2 b1 b2"))).toEqual(["c1"]);
  expect(choicesOf(tactical, after("a1 a2 b1"))).toEqual(["c1"]);
});

test.each([
  ["a1 b1 c3", "b2", "It blocks the diagonal."],
  ["a1 a2 b1 b2", "c1", "It completes the top row."],
  ["a1", "b2", "It keeps the draw in hand, and no square forces a win."],
  ["a1 b1 b2 c3", expect.stringMatching(/a2|a3/), expect.stringMatching(/threatens to win at both/)],
])("the hint after %s", async (moves, move, reason) => {
  const session = after(moves);
  const { snapshot } = session;
  expect(await hintFor(session, perfect)).toMatchObject({ move, reason: { message: reason } });
  expect(session.snapshot).toBe(snapshot);
});

test("a finished game has no hint", async () => {
  expect(await hintFor(after("a1 a2 b1 b2 c1"), perfect)).toBeNull();
});
