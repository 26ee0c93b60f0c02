import { expect, test } from "vitest";
import { and, assign } from "xstate";
import { defineGame, games } from "../../index.ts";
import { matchsticks, STATES } from "../../../test/matchsticks.ts";
import { refusal } from "../../../test/refusal.ts";
import { updatesOnCopies } from "../definition/update.ts";

const choosing = (state) => ({ chart: { states: { ...STATES, choosing: state } } });
const taking = (transition) => choosing({ on: { take: { target: "counting", ...transition } } });

test.each([
  ['uses "entry"', choosing({ ...STATES.choosing, entry: "pass" })],
  ['uses "after"', choosing({ after: { 100: "over" } })],
  ['uses "initial"', choosing({ initial: "inner", states: { inner: {} } })],
  ['is of type "history"', choosing({ type: "history" })],
  ['The machine uses "on"', { chart: { on: { resign: ".over" } } }],
  ['The machine uses "type"', { chart: { type: "parallel" } }],
  ["context is not a function", { chart: { context: {} } }],
  ["wildcard", choosing({ on: { "*": "over" } })],
  ["exactly one target", taking({ target: undefined, actions: "take" })],
  ["a guard that is not a plain name", taking({ guard: () => true })],
  ["a guard that is not a plain name", taking({ guard: and(["enoughLeft", "heapIsGone"]) })],
  ['"enoughLeft" is not a plain function', { guards: { enoughLeft: and(["heapIsGone"]) } }],
  ['"missing" is not a plain function', taking({ guard: "missing" })],
  ["an action that is not a plain name", taking({ actions: () => undefined })],
  ['"pass" is not an update', { actions: { pass: assign({ turn: 1 }) } }],
  ["in more than one way", { actions: { pass: updatesOnCopies((old) => old)(() => undefined) } }],
  ['happenings for "tak"', { words: { happenings: { tak: () => [] } } }],
])("defining a game refuses a chart that the stepper would run wrongly: %s", (cause, parts) => {
  expect(refusal(() => matchsticks(parts))).toMatch(new RegExp(`^bad-game: .*${cause}`));
});

test("the stepper runs through a transient first state", () => {
  const game = matchsticks({ chart: { initial: "counting" } });
  expect(game.start()).toMatchObject({ value: "choosing", toMove: 1 });
});

test("the stepper takes any spelling, and a clone goes its own way", () => {
  const stepper = matchsticks().start({ options: { sticks: 3 } });
  const branch = stepper.clone();
  branch.play(" TWO ");
  branch.play("1");
  expect([stepper.view(), stepper.outcome]).toEqual([{ sticks: 3 }, null]);
  expect([branch.moves, branch.toMove, branch.outcome]).toEqual([
    [],
    null,
    { winners: [1], reason: "last-stick" },
  ]);
});

test.each(games)("$id passes the checks that a game from outside gets", (game) => {
  expect(() => defineGame(game)).not.toThrow();
});
