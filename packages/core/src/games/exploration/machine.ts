import { setup } from "xstate";
import { readInput, updatesOnCopies, type GameInput, type GivenOptionsOf } from "../../authoring.ts";
import { canChangeFortunes } from "./board/routes.ts";
import {
  beginExpedition,
  bump,
  copyExpedition,
  flyOn,
  placeAhead,
  settleStone,
  stepOn,
  throwStone,
  underfoot,
  type Expedition,
} from "./expedition.ts";
import type { ExplorationEvent } from "./notation.ts";
import { explorationOptions } from "./options.ts";

const update = updatesOnCopies<Expedition, ExplorationEvent>(copyExpedition);

export const machine = setup({
  types: {} as {
    context: Expedition;
    events: ExplorationEvent;
    input: GameInput<GivenOptionsOf<typeof explorationOptions>> | undefined;
  },
  guards: {
    wayIsBlocked: ({ context, event }) => context.terrain.caseAt(placeAhead(context, event)).blocksWalker,
    hasAStone: ({ context }) => context.explorer.stones > 0,
    stoneHasLanded: ({ context }) => context.stone?.landing !== null,
    isAtExit: ({ context }) => underfoot(context).ending === "exit",
    isOnActiveMine: ({ context }) => underfoot(context).ending === "mine",
    isTrapped: ({ context: { explorer, terrain } }) =>
      explorer.stones === 0 && !canChangeFortunes(terrain, explorer.place),
  },
  actions: {
    bump: update(bump),
    stepOn: update(stepOn),
    throwStone: update(throwStone),
    flyOn: update(flyOn),
    settleStone: update(settleStone),
  },
}).createMachine({
  id: "exploration",
  context: ({ input }) => beginExpedition(readInput(explorationOptions, input)),
  initial: "choosing",
  states: {
    choosing: {
      on: {
        walk: [
          { guard: "wayIsBlocked", actions: "bump", target: "takingStock" },
          { actions: "stepOn", target: "takingStock" },
        ],
        throw: { guard: "hasAStone", actions: "throwStone", target: "stoneInFlight" },
        resign: { target: "resigned" },
      },
    },
    stoneInFlight: {
      always: [
        { guard: "stoneHasLanded", actions: "settleStone", target: "takingStock" },
        { actions: "flyOn", target: "stoneInFlight" },
      ],
    },
    takingStock: {
      always: [
        { guard: "isAtExit", target: "escaped" },
        { guard: "isOnActiveMine", target: "blownUp" },
        { guard: "isTrapped", target: "trapped" },
        { target: "choosing" },
      ],
    },
    escaped: { type: "final" },
    blownUp: { type: "final" },
    trapped: { type: "final" },
    resigned: { type: "final" },
  },
});
