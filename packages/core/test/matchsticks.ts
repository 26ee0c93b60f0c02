import { setup } from "xstate";
import {
  defineGame,
  defineOptions,
  ParlourError,
  readInput,
  updatesOnCopies,
  wholeNumberOption,
} from "../src/index.ts";

const options = defineOptions({
  sticks: wholeNumberOption({ about: "The heap.", min: 2, max: 500, default: 7 }),
});

export const STATES = {
  choosing: { on: { take: { guard: "enoughLeft", actions: "take", target: "counting" } } },
  counting: {
    always: [
      { guard: "heapIsGone", target: "over" },
      { actions: "pass", target: "choosing" },
    ],
  },
  over: { type: "final" },
};

const TAKE = (draft, { count }) => {
  draft.heap.sticks -= count;
  draft.coin = draft.random.int(1000);
};

/**
 * A small game for testing the engine: two players take one or two sticks, and the last stick wins. A hidden coin
 * gives it a secret. Any part can be swapped for a broken one.
 */
export function matchsticks({ copy, take = TAKE, chart, guards, actions, context, rules, words } = {}) {
  const update = updatesOnCopies(
    copy ?? ((old) => ({ ...old, heap: { ...old.heap }, random: old.random.clone() })),
  );
  const machine = setup({
    guards: {
      enoughLeft: ({ context, event }) => event.count <= context.heap.sticks,
      heapIsGone: ({ context }) => context.heap.sticks === 0,
      ...guards,
    },
    actions: { take: update(take), pass: update((draft) => (draft.turn = 1 - draft.turn)), ...actions },
  }).createMachine({
    context({ input }) {
      const beginning = readInput(options, input);
      return {
        heap: { sticks: beginning.options.sticks },
        turn: 0,
        coin: 0,
        random: beginning.random,
        ...context?.(),
      };
    },
    initial: "choosing",
    states: STATES,
    ...chart,
  });

  return defineGame({
    machine,
    rules: {
      id: "matchsticks",
      options,
      seats: () => 2,
      toMove: ({ context }) => context.turn,
      moves: ({ context }) => ["1", "2"].slice(0, context.heap.sticks),
      view: ({ context }) => ({ sticks: context.heap.sticks }),
      outcome: ({ context }) => ({ winners: [context.turn], reason: "last-stick" }),
      ...rules,
    },
    words: {
      title: "Matchsticks",
      summary: "Take the last stick.",
      howToPlay: [],
      notation: {
        guide: [],
        parse(text) {
          const count = { 1: 1, one: 1, 2: 2, two: 2 }[text];
          if (!count) throw new ParlourError("unknown-move", "Take 1 or 2.");
          return { type: "take", count };
        },
        format: ({ count }) => String(count),
      },
      happenings: { take: ({ before, event }) => [{ type: "took", seat: before.turn, count: event.count }] },
      tell: ({ seat, count }, nameOf) => `${nameOf(seat)} takes ${count}.`,
      verdict: ({ winners }, _view, nameOf) => `${nameOf(winners[0])} wins.`,
      ...words,
    },
  });
}
