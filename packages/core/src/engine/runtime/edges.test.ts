import { expect, test } from "vitest";
import { matchsticks, STATES } from "../../../test/matchsticks.ts";
import { refusal } from "../../../test/refusal.ts";
import { Session } from "./session.ts";

const looping = (states, initial = "choosing") =>
  matchsticks({ chart: { initial, states: { ...STATES, ...states } } });

const LOOPS = [
  ['"counting"', { counting: { always: "counting" } }],
  ['"counting"', { counting: { always: { actions: "pass", target: "counting" } } }],
  ['"ping" and "pong"', { counting: { always: "pong" }, pong: { always: "ping" }, ping: { always: "pong" } }],
];

test.each(LOOPS)("both runners name a loop in %s, and the session stands as it did", (names, states) => {
  const game = looping(states);
  const session = new Session(game);
  const error = refusal(() => game.start().play("1"));
  expect(error).toContain(`bad-game: The chart goes round for ever in ${names}:`);
  expect(refusal(() => session.play("1"))).toBe(error);
  expect([session.snapshot.value, session.view(), session.moveCount]).toEqual(["choosing", { sticks: 7 }, 0]);
});

test.each(LOOPS)("both runners name a loop in %s before the first move", (names, states) => {
  const game = looping(states, "counting");
  const error = refusal(() => game.start());
  expect(error).toContain(`for ever in ${names}:`);
  expect(refusal(() => new Session(game))).toBe(error);
});

/** After a move, sticks are taken one step at a time until three are left. */
function draining(steps) {
  const always = [{ guard: "isHigh", actions: "take", target: "counting" }, { target: "choosing" }];
  return matchsticks({
    context: () => ({ heap: { sticks: steps + 3 } }),
    guards: { isHigh: ({ context }) => context.heap.sticks > 3 },
    chart: { states: { ...STATES, counting: { always } } },
  });
}

test("a long chain that ends is followed to its end", () => {
  const [stepper, session] = [draining(1_000_000).start(), new Session(draining(3000))];
  stepper.play("1");
  expect(session.play("1").path).toHaveLength(3001);
  expect([stepper.view(), session.view()]).toEqual([{ sticks: 3 }, { sticks: 3 }]);
});
