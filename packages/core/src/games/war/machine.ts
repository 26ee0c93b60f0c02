import { setup } from "xstate";
import { readInput, updatesOnCopies, type GameInput, type GivenOptionsOf } from "../../authoring.ts";
import { copyBattlefield, dealBattlefield, type Battlefield } from "./field/battlefield.ts";
import { warOptions } from "./field/options.ts";
import type { WarEvent } from "./notation.ts";
import * as is from "./guards.ts";
import * as does from "./updates.ts";

const update = updatesOnCopies<Battlefield, WarEvent>(copyBattlefield);

export const machine = setup({
  types: {} as {
    context: Battlefield;
    events: WarEvent;
    input: GameInput<GivenOptionsOf<typeof warOptions>> | undefined;
  },
  guards: {
    spyStrikes: is.spyStrikes,
    spiesMeet: is.spiesMeet,
    onlyJokersShow: is.onlyJokersShow,
    oneContenderLeft: is.oneContenderLeft,
    contendersAreExhausted: is.contendersAreExhausted,
    pickupIsFixed: is.pickupIsFixed,
    outOfCards: is.outOfCards,
    positionRepeats: is.positionRepeats,
    battleLimitReached: is.battleLimitReached,
  },
  actions: {
    turnUpCards: update(does.turnUpCards),
    layWarCards: update(does.layWarCards),
    dropBeaten: update(does.dropBeaten),
    declareWar: update(does.declareWar),
    winByRank: update(does.winByRank),
    winBySpy: update(does.winBySpy),
    unmaskSpies: update(does.unmaskSpies),
    deadlockJokers: update(does.deadlockJokers),
    collectPot: update(does.collectPot),
    takeCardsBack: update(does.takeCardsBack),
    abandonPot: update(does.abandonPot),
    moveLandmark: update(does.moveLandmark),
    endOutOfCards: update(does.endWith("out-of-cards")),
    endInCycle: update(does.endWith("cycle")),
    endAtLimit: update(does.endWith("battle-limit")),
  },
}).createMachine({
  id: "war",
  context: ({ input }) => dealBattlefield(readInput(warOptions, input)),
  initial: "ready",
  states: {
    ready: {
      on: { flip: { actions: "turnUpCards", target: "comparing" } },
    },
    comparing: {
      always: [
        { guard: "spyStrikes", actions: "winBySpy", target: "collecting" },
        { guard: "spiesMeet", actions: "unmaskSpies", target: "stalemate" },
        { guard: "onlyJokersShow", actions: "deadlockJokers", target: "stalemate" },
        { actions: "dropBeaten", target: "narrowed" },
      ],
    },
    narrowed: {
      always: [
        { guard: "oneContenderLeft", actions: "winByRank", target: "collecting" },
        { guard: "contendersAreExhausted", actions: "abandonPot", target: "settled" },
        { actions: "declareWar", target: "atWar" },
      ],
    },
    atWar: {
      on: { flip: { actions: "layWarCards", target: "comparing" } },
    },
    collecting: {
      always: { guard: "pickupIsFixed", actions: "collectPot", target: "settled" },
      on: { collect: { actions: "collectPot", target: "settled" } },
    },
    stalemate: {
      always: { actions: "takeCardsBack", target: "settled" },
    },
    settled: {
      always: [
        { guard: "outOfCards", actions: "endOutOfCards", target: "over" },
        { guard: "positionRepeats", actions: "endInCycle", target: "over" },
        { guard: "battleLimitReached", actions: "endAtLimit", target: "over" },
        { actions: "moveLandmark", target: "ready" },
      ],
    },
    over: { type: "final" },
  },
});
