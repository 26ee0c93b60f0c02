import { setup } from "xstate";
import { updatesOnCopies } from "../../authoring.ts";
import { ALL_POINTS } from "./cards.ts";
import type { HeartsEvent } from "./notation.ts";
import { SEATS } from "./options.ts";
import { directionOf, exchangeCards, mayPass, setAside } from "./passing.ts";
import {
  copyTable,
  dealCards,
  limitIsReached,
  openTable,
  scoreHand,
  scoreMoon,
  type HeartsInput,
  type Table,
} from "./table.ts";
import { findTwoOfClubs, playCard, takeTrick } from "./tricks.ts";

const update = updatesOnCopies<Table, HeartsEvent>(copyTable);

export const machine = setup({
  types: {} as { context: Table; events: HeartsEvent; input: HeartsInput },
  guards: {
    handHasPass: ({ context }) => directionOf(context) !== null,
    mayPass: ({ context, event }) => event.type === "pass" && mayPass(context, event.cards),
    allHavePassed: ({ context }) => context.passes.length === SEATS,
    mayPlay: ({ context, event }) => event.type === "play" && context.playable.includes(event.card),
    allHavePlayed: ({ context }) => context.trick?.cards.length === SEATS,
    cardsAreLeft: ({ context }) => context.trick !== null,
    oneTookEveryPoint: ({ context }) => context.taken.includes(ALL_POINTS),
    limitIsReached: ({ context }) => limitIsReached(context),
    wasLastHand: ({ context }) => context.handNumber === context.options.hands,
  },
  actions: {
    dealCards: update(dealCards),
    setAside: update((table, event) => {
      if (event.type === "pass") setAside(table, event.cards);
    }),
    exchangeCards: update(exchangeCards),
    findTwoOfClubs: update(findTwoOfClubs),
    playCard: update((table, event) => {
      if (event.type === "play") playCard(table, event.card);
    }),
    takeTrick: update(takeTrick),
    scoreMoon: update(scoreMoon),
    scoreHand: update(scoreHand),
  },
}).createMachine({
  id: "hearts",
  context: ({ input }) => openTable(input),
  initial: "ready",
  states: {
    ready: {
      on: { deal: { actions: "dealCards", target: "dealt" } },
    },
    dealt: {
      always: [
        { guard: "handHasPass", target: "passing" },
        { actions: "findTwoOfClubs", target: "leading" },
      ],
    },
    // The players choose at the same time, and the chart takes their passes in seat order.
    passing: {
      on: { pass: { guard: "mayPass", actions: "setAside", target: "passing" } },
      always: { guard: "allHavePassed", actions: ["exchangeCards", "findTwoOfClubs"], target: "leading" },
    },
    leading: {
      on: { play: { guard: "mayPlay", actions: "playCard", target: "following" } },
    },
    following: {
      on: { play: { guard: "mayPlay", actions: "playCard", target: "following" } },
      always: { guard: "allHavePlayed", actions: "takeTrick", target: "taken" },
    },
    taken: {
      always: [
        { guard: "cardsAreLeft", target: "leading" },
        { guard: "oneTookEveryPoint", actions: "scoreMoon", target: "scored" },
        { actions: "scoreHand", target: "scored" },
      ],
    },
    scored: {
      always: [
        { guard: "limitIsReached", target: "over" },
        { guard: "wasLastHand", target: "over" },
        { target: "ready" },
      ],
    },
    over: { type: "final" },
  },
});
