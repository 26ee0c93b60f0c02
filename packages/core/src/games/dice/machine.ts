import { setup } from "xstate";
import { readInput, updatesOnCopies, type GameInput } from "../../authoring.ts";
import { beginDuel, callTie, copyDuel, lead, moveCounters, rollDice, type Duel } from "./duel.ts";
import { diceOptions, type DiceOptions } from "./options.ts";

const update = updatesOnCopies<Duel, { type: "roll" }>(copyDuel);

export const machine = setup({
  types: {} as {
    context: Duel;
    events: { type: "roll" };
    input: GameInput<Partial<DiceOptions>> | undefined;
  },
  guards: {
    diceAreEqual: ({ context }) => lead(context) === 0,
    counterIsZero: ({ context }) => context.players.some((player) => player.counter === 0),
  },
  actions: {
    rollDice: update(rollDice),
    callTie: update(callTie),
    moveCounters: update(moveCounters),
  },
}).createMachine({
  id: "dice",
  context: ({ input }) => beginDuel(readInput(diceOptions, input)),
  initial: "ready",
  states: {
    ready: {
      on: { roll: { actions: "rollDice", target: "comparing" } },
    },
    comparing: {
      always: [
        { guard: "diceAreEqual", actions: "callTie", target: "ready" },
        { actions: "moveCounters", target: "scored" },
      ],
    },
    scored: {
      always: [{ guard: "counterIsZero", target: "over" }, { target: "ready" }],
    },
    over: { type: "final" },
  },
});
