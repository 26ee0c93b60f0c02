import type { Rules } from "../../authoring.ts";
import { underfoot } from "./expedition.ts";
import { imagine } from "./imagine.ts";
import { WALKS, WALKS_AND_THROWS } from "./notation.ts";
import { explorationOptions } from "./options.ts";
import type { Exploration } from "./types.ts";
import { viewOf } from "./view.ts";

export const rules: Rules<Exploration> = {
  id: "exploration",
  options: explorationOptions,
  seats: () => 1,
  toMove: () => 0,
  moves: ({ context }) => (context.explorer.stones > 0 ? WALKS_AND_THROWS : WALKS),
  unlistedMoves: ["resign"],
  view: viewOf,
  isOpenMove: () => true,
  privateHands: false,
  outcome: ({ value, context }) => ({
    winners: value === "escaped" ? [0] : [],
    reason: underfoot(context).ending ?? value,
  }),
  imagine,
  undoable: false,
  names: ({ name }) => [name],
};
