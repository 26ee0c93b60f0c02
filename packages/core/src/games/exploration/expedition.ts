import type { Beginning } from "../../authoring.ts";
import { Categories } from "./board/categories.ts";
import { generate } from "./board/generate.ts";
import { parseMap } from "./board/map.ts";
import type { Terrain } from "./board/terrain.ts";
import type { Case } from "./cases/index.ts";
import type { ExplorationEvent } from "./notation.ts";
import { usualStones, type ExplorationOptions } from "./options.ts";
import { Direction } from "./pieces/direction.ts";
import { Explorer } from "./pieces/explorer.ts";
import { nextPlace, type Place } from "./pieces/places.ts";
import { Stone } from "./pieces/stone.ts";

/** The context of Exploration's chart. */
export interface Expedition {
  readonly terrain: Terrain;
  readonly explorer: Explorer;
  /** Null between moves. */
  stone: Stone | null;
}

export function beginExpedition({ options, random, holder }: Beginning<ExplorationOptions>): Expedition {
  const { terrain, toll } =
    "map" in options
      ? { terrain: parseMap(options.map), toll: 0 }
      : generate(options, new Categories(options), random);
  const stones = "map" in options ? options.stones : Math.max(toll, usualStones(options));
  return { terrain, explorer: new Explorer(holder(0, options.name), stones), stone: null };
}

export function copyExpedition({ terrain, explorer, stone }: Expedition): Expedition {
  return { terrain: terrain.clone(), explorer: explorer.clone(), stone: stone?.clone() ?? null };
}

export function directionOf(event: ExplorationEvent): Direction {
  if (event.type === "resign") throw new RangeError("Resigning has no direction.");
  return Direction.named(event.direction);
}

/** The place that a walk is headed for. */
export function placeAhead({ explorer }: Expedition, event: ExplorationEvent): Place {
  return nextPlace(explorer.place, directionOf(event));
}

export function underfoot({ terrain, explorer }: Expedition): Case {
  return terrain.caseAt(explorer.place);
}

export function bump(expedition: Expedition, event: ExplorationEvent): void {
  expedition.terrain.learn(placeAhead(expedition, event), "scouted");
}

export function stepOn(expedition: Expedition, event: ExplorationEvent): void {
  const { terrain, explorer } = expedition;
  const place = placeAhead(expedition, event);
  terrain.caseAt(place).receiveWalker(explorer, place);
  // These differ after a passage.
  terrain.learn(place, "walked");
  terrain.learn(explorer.place, "walked");
}

export function throwStone(expedition: Expedition, event: ExplorationEvent): void {
  expedition.explorer.spendStone();
  expedition.stone = new Stone(expedition.explorer.place, directionOf(event));
}

export function flyOn({ terrain, stone }: Expedition): void {
  if (!stone) return;
  stone.flyOn();
  const { place } = stone;
  terrain.caseAt(place).receiveStone(stone);
  terrain.learn(place, "scouted");
  terrain.learn(stone.place, "scouted");
}

export function settleStone(expedition: Expedition): void {
  expedition.stone = null;
}
