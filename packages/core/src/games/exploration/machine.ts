import { setup } from "../../engine/definition/setup-machine.ts";
import { readInput, type GameInput } from "../../engine/definition/input.ts";
import type { GivenOptionsOf } from "../../engine/options/option-set.ts";
import { updatesOnCopies } from "../../engine/definition/update.ts";
import { beginExpedition, copyExpedition, placeAhead, underfoot, type Expedition } from "./expedition.ts";
import { bump, flyOn, settleStone, stepOn, throwStone } from "./expedition.ts";
import type { ExplorationEvent } from "./notation.ts";
import { explorationOptions } from "./options.ts";
import { canChangeFortunes } from "./board/routes.ts";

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
