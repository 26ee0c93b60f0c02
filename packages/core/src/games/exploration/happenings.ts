import type { Step, Words } from "../../authoring.ts";
import { directionOf, placeAhead, type Expedition } from "./expedition.ts";
import type { DirectionName } from "./pieces/direction.ts";
import { placeName, type Place } from "./pieces/places.ts";
import type { Exploration, ExplorationHappening, Sighting } from "./types.ts";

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
