import { expect, test } from "vitest";
import { createActor } from "xstate";
import { matchsticks } from "../../../test/matchsticks.ts";
import { refusal } from "../../../test/refusal.ts";
import { Session } from "../runtime/session.ts";

const listing = (old) => ({ heap: { ...old.heap }, turn: old.turn, coin: old.coin, random: old.random });

/** Two moves of matchsticks, in which each also makes a change, and `seatOf` the context wins. */
function gameWith({ change, seatOf, ...parts }) {
  return matchsticks({
    take(draft, event) {
      draft.heap.sticks -= event.count;
      change(draft);
    },
    rules: { outcome: ({ context }) => ({ winners: [Number(seatOf(context))], reason: "keys" }) },
    ...parts,
  });
}

const CHANGES = Object.entries({
  "deletes a key": { change: (draft) => delete draft.coin, seatOf: (context) => context.coin === undefined },
  "deletes a key that the copy lists": {
    copy: listing,
    change: (draft) => delete draft.coin,
    seatOf: (context) => !("coin" in context),
  },
  "adds a key that the copy doesn't list": {
    copy: listing,
    change: (draft) => (draft.takes = (draft.takes ?? 0) + 1),
    seatOf: ({ takes }) => takes === 2,
  },
  "adds a key and later deletes it": {
    change: (draft) => (draft.held ? delete draft.held : (draft.held = true)),
    seatOf: (context) => !("held" in context),
  },
  "moves a key to the end": {
    copy: listing,
    change(draft) {
      delete draft.coin;
      draft.coin = 1;
    },
    seatOf: (context) => Object.keys(context).at(-1) === "coin",
  },
});

test.each(CHANGES)("every runner names the same winner when an update %s", (_, parts) => {
  const game = gameWith(parts);
  const options = { sticks: 2 };
  const [session, stepper] = [new Session(game, { options }), game.start({ options })];
  const actor = createActor(game.machine, { input: { options } }).start();
  let cloned = stepper.clone();
  for (const move of ["1", "1"]) {
    for (const runner of [session, stepper, cloned]) runner.play(move);
    actor.send({ type: "take", count: 1 });
    cloned = cloned.clone();
  }
  for (const state of [session.snapshot, actor.getSnapshot(), stepper, cloned]) {
    expect(game.rules.outcome(state).winners).toEqual([1]);
    expect(Object.keys(state.context)).toEqual(Object.keys(stepper.context));
  }
});

test.each(CHANGES)("an earlier snapshot stays as it was when an update %s", (_, parts) => {
  const session = new Session(gameWith(parts));
  const { context } = session.snapshot;
  const before = JSON.stringify(context);
  session.play("1");
  expect(JSON.stringify(context)).toBe(before);
});

test("an object that the copy leaves out is named, since two positions would share it", () => {
  const game = gameWith({ copy: listing, change: (draft) => (draft.log = []) });
  const stepper = game.start();
  stepper.play("1");
  const error = `bad-game: The copy given to updatesOnCopies() leaves out the context's "log".`;
  expect(refusal(() => stepper.clone())).toBe(error);
  expect(refusal(() => new Session(game).play("1"))).toBe(error);
});

test.each([
  ["not an instance of a class", () => new Map()],
  [
    '"total" must be a plain value',
    () => Object.defineProperty({}, "total", { get: () => 1, enumerable: true }),
  ],
])("the stepper refuses a context that the actor would flatten: %s", (cause, context) => {
  expect(refusal(() => matchsticks({ chart: { context, initial: "over" } }).start())).toContain(cause);
});
