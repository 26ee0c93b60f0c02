import { setup } from "xstate";
import { readInput, updatesOnCopies, type GameInput } from "../../authoring.ts";
import { awardRound, beginContest, callTie, copyContest, dealHands, lead, type Contest } from "./contest.ts";
import { highCardOptions, type HighCardOptions } from "./options.ts";

const update = updatesOnCopies<Contest, { type: "deal" }>(copyContest);

export const machine = setup({
  types: {} as {
    context: Contest;
    events: { type: "deal" };
    input: GameInput<Partial<HighCardOptions>> | undefined;
  },
  guards: {
    highestCardsAreEqual: ({ context }) => lead(context) === 0,
    lastRoundIsPlayed: ({ context }) => context.roundWinners.length === context.options.rounds,
  },
  actions: {
    dealHands: update(dealHands),
    callTie: update(callTie),
    awardRound: update(awardRound),
  },
}).createMachine({
  id: "high-card",
  context: ({ input }) => beginContest(readInput(highCardOptions, input)),
  initial: "ready",
  states: {
    ready: {
      on: { deal: { actions: "dealHands", target: "comparing" } },
    },
    comparing: {
      always: [
        { guard: "highestCardsAreEqual", actions: "callTie", target: "scored" },
        { actions: "awardRound", target: "scored" },
      ],
    },
    scored: {
      always: [{ guard: "lastRoundIsPlayed", target: "over" }, { target: "ready" }],
    },
    over: { type: "final" },
  },
});
