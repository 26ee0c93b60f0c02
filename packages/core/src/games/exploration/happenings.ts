import type { Step, Words } from "../../engine/types.ts";
import type { CaseView } from "./cases/index.ts";
import type { DirectionName } from "./direction.ts";
import { directionOf, placeAhead, type Expedition } from "./expedition.ts";
import { placeName, type Place } from "./places.ts";
import type { Landing } from "./stone.ts";
import type { Exploration } from "./types.ts";

/** A place by its name ("c4", "start", "exit" or "border"), and what was found there. */
export interface Sighting {
  readonly place: string;
  readonly square: CaseView;
}

export type ExplorationHappening =
  | { type: "set-out"; rows: number; columns: number; stones: number }
  | ({ type: "blocked"; direction: DirectionName } & Sighting)
  /** The square is as it was before the step. */
  | ({ type: "stepped"; direction: DirectionName } & Sighting)
  /** The path has every place that the stone reached, with each passage followed by its destination. */
  | { type: "thrown"; direction: DirectionName; path: string[] }
  | { type: "stone-passed"; from: string; to: string }
  /** The square is as the stone left it. */
  | ({ type: "stone-landed"; landing: Landing } & Sighting);

export function opening({ terrain: { rows, columns }, explorer }: Expedition): ExplorationHappening[] {
  return [{ type: "set-out", rows, columns, stones: explorer.stones }];
}

export const happenings: Words<Exploration>["happenings"] = {
  bump: (step) => [{ type: "blocked", ...sightAhead(step) }],
  stepOn: (step) => [{ type: "stepped", ...sightAhead(step) }],
  settleStone({ before }) {
    const { stone, terrain } = before;
    if (!stone?.landing) return [];
    const nameOf = (place: Place): string => placeName(terrain, place);
    return [
      { type: "thrown", direction: stone.direction.name, path: stone.path.map(nameOf) },
      ...stone.passages.map(({ from, to }) => ({
        type: "stone-passed" as const,
        from: nameOf(from),
        to: nameOf(to),
      })),
      { type: "stone-landed", landing: stone.landing, ...sight(before, stone.place) },
    ];
  },
};

function sight({ terrain }: Expedition, place: Place): Sighting {
  return { place: placeName(terrain, place), square: terrain.caseAt(place).toJSON() };
}

function sightAhead({ before, event }: Step<Exploration>): Sighting & { direction: DirectionName } {
  return { direction: directionOf(event).name, ...sight(before, placeAhead(before, event)) };
}
