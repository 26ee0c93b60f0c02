import { setup } from "xstate";
import { updatesOnCopies, type GameInput, type GivenOptionsOf } from "../../authoring.ts";
import { call, check, fold, raiseRange, raiseTo, toCall } from "./cardroom/betting.ts";
import { copyCardroom, isIn, isOnlyOne, openCardroom, type Cardroom } from "./cardroom/cardroom.ts";
import { changeTable, fits } from "./cardroom/comings-and-goings.ts";
import { beginHand, dealCards, postAntes, postBlinds, showHands, turnUp } from "./cardroom/dealing.ts";
import type { holdemOptions } from "./cardroom/options.ts";
import { areTwo, askedToRebuy, decline, isContender, isReady, rebuy } from "./cardroom/players.ts";
import { awardPots, gatherBets, isWinnerKnown, voidHand } from "./cardroom/pots.ts";
import type { HoldemEvent } from "./notation.ts";

const update = updatesOnCopies<Cardroom, HoldemEvent>(copyCardroom);

/** Every street takes the same four moves, and the table's own. Each leads back to it. Its `always` arrows say when it is over. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState checks the names in the inferred type.
function betting(street: string) {
  return {
    fold: { actions: "fold", target: street },
    check: { guard: "owesNothing", actions: "check", target: street },
    call: { guard: "owes", actions: "call", target: street },
    raise: { guard: "mayRaiseSoMuch", actions: "raise", target: street },
    table: { guard: "fitsTheTable", actions: "changeTable", target: street },
  } as const;
}

const ALL_BUT_ONE_FOLD = { guard: "oneHandLeft", actions: "gatherBets", target: "awarding" } as const;

export const machine = setup({
  types: {} as {
    context: Cardroom;
    events: HoldemEvent;
    input: GameInput<GivenOptionsOf<typeof holdemOptions>> | undefined;
  },
  guards: {
    owes: ({ context }) => toCall(context) > 0,
    owesNothing: ({ context }) => toCall(context) === 0,
    mayRaiseSoMuch({ context, event }) {
      const range = raiseRange(context);
      return range !== null && event.type === "raise" && event.to >= range.min && event.to <= range.max;
    },
    oneHandLeft: ({ context }) => context.toMove === null && isOnlyOne(context.places, isIn),
    bettingIsOver: ({ context }) => context.toMove === null,
    winnerIsKnown: ({ context }) => isWinnerKnown(context),
    oneIsLeft: ({ context }) => !areTwo(context, isContender),
    wasLastHand: ({ context }) => context.hand === context.options.hands || context.isEnding,
    someoneMayRebuy: ({ context }) => askedToRebuy(context) !== null,
    twoAreReady: ({ context }) => areTwo(context, isReady),
    fitsTheTable: ({ context, event }) => event.type === "table" && fits(context, event),
  },
  actions: {
    beginHand: update(beginHand),
    postAntes: update(postAntes),
    postBlinds: update(postBlinds),
    dealCards: update(dealCards),
    fold: update(fold),
    check: update(check),
    call: update(call),
    raise: update((room, event) => {
      if (event.type === "raise") raiseTo(room, event.to);
    }),
    gatherBets: update(gatherBets),
    dealFlop: update(turnUp(3)),
    dealTurn: update(turnUp(4)),
    dealRiver: update(turnUp(5)),
    showHands: update(showHands),
    awardPots: update(awardPots),
    voidHand: update(voidHand),
    rebuy: update((room) => {
      rebuy(room, askedToRebuy(room) ?? -1);
    }),
    decline: update((room) => {
      decline(room, askedToRebuy(room) ?? -1);
    }),
    changeTable: update((room, event) => {
      if (event.type === "table") changeTable(room, event);
    }),
  },
}).createMachine({
  id: "holdem",
  context: ({ input }) => openCardroom(input),
  initial: "ready",
  states: {
    ready: {
      on: {
        deal: { guard: "twoAreReady", actions: "beginHand", target: "posting" },
        table: { guard: "fitsTheTable", actions: "changeTable", target: "settled" },
      },
    },
    posting: {
      always: { actions: ["postAntes", "postBlinds", "dealCards"], target: "preflop" },
    },
    preflop: {
      on: betting("preflop"),
      always: [
        ALL_BUT_ONE_FOLD,
        { guard: "bettingIsOver", actions: ["gatherBets", "dealFlop"], target: "flop" },
      ],
    },
    flop: {
      on: betting("flop"),
      always: [
        ALL_BUT_ONE_FOLD,
        { guard: "bettingIsOver", actions: ["gatherBets", "dealTurn"], target: "turn" },
      ],
    },
    turn: {
      on: betting("turn"),
      always: [
        ALL_BUT_ONE_FOLD,
        { guard: "bettingIsOver", actions: ["gatherBets", "dealRiver"], target: "river" },
      ],
    },
    river: {
      on: betting("river"),
      always: [ALL_BUT_ONE_FOLD, { guard: "bettingIsOver", actions: "gatherBets", target: "showdown" }],
    },
    showdown: {
      always: { actions: "showHands", target: "awarding" },
    },
    // A hand history that doesn't tell who won stops here, with no outcome. To play on is to void the hand.
    awarding: {
      on: { deal: { actions: "voidHand", target: "settled" } },
      always: { guard: "winnerIsKnown", actions: "awardPots", target: "settled" },
    },
    settled: {
      always: [
        { guard: "oneIsLeft", target: "over" },
        { guard: "wasLastHand", target: "over" },
        { guard: "someoneMayRebuy", target: "rebuying" },
        { target: "ready" },
      ],
    },
    rebuying: {
      on: {
        rebuy: { actions: "rebuy", target: "settled" },
        decline: { actions: "decline", target: "settled" },
        // A seat may fold at any decision.
        fold: { actions: "decline", target: "settled" },
      },
    },
    over: { type: "final" },
  },
});
