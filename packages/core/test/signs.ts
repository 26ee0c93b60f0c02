import { setup } from "xstate";
import { defineGame, defineOptions, ParlourError, updatesOnCopies } from "../src/index.ts";

const SIGNS = ["rock", "paper", "scissors"];
const update = updatesOnCopies(({ signs }) => ({ signs: [...signs] }));

/** Rock, paper, scissors. With `tellsByState`, a first choice of rock leads to a state of its own. */
export function signs({ tellsByState = false, rules = {} } = {}) {
  const second = { on: { choose: { actions: "choose", target: "shown" } } };
  const byState = { guard: "isRock", actions: "choose", target: "facingRock" };
  const machine = setup({
    guards: { isRock: ({ event }) => event.sign === "rock" },
    actions: { choose: update((draft, { sign }) => draft.signs.push(sign)) },
  }).createMachine({
    context: () => ({ signs: [] }),
    initial: "first",
    states: {
      first: {
        on: { choose: [...(tellsByState ? [byState] : []), { actions: "choose", target: "second" }] },
      },
      second,
      ...(tellsByState && { facingRock: second }),
      shown: { type: "final" },
    },
  });
  return defineGame({
    machine,
    rules: {
      id: "signs",
      options: defineOptions({}),
      seats: () => 2,
      toMove: ({ context }) => context.signs.length,
      moves: () => SIGNS,
      view: ({ value, context }) => ({ signs: value === "shown" ? [...context.signs] : [] }),
      outcome({
        context: {
          signs: [first, other],
        },
      }) {
        const winner = [undefined, 0, 1].at(SIGNS.indexOf(first) - SIGNS.indexOf(other));
        return { winners: winner === undefined ? [] : [winner], reason: "shown" };
      },
      ...rules,
    },
    words: {
      title: "Signs",
      summary: "Choose in secret, then show.",
      howToPlay: [],
      notation: {
        guide: [],
        parse(sign) {
          if (!SIGNS.includes(sign)) throw new ParlourError("unknown-move", "That is not a sign.");
          return { type: "choose", sign };
        },
        format: ({ sign }) => sign,
      },
      happenings: { choose: () => [{ type: "chosen" }] },
      tell: () => "A sign is chosen.",
      verdict: () => "The signs are shown.",
    },
  });
}
