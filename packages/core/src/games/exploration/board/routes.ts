import { Direction } from "../pieces/direction.ts";
import { nextPlace, START, type Place } from "../pieces/places.ts";
import type { Terrain } from "./terrain.ts";

/** The places that a search has stepped on. It never goes further out than the start and the exit. */
class Visits {
  readonly #width: number;
  readonly #isVisited: Uint8Array;

  constructor({ rows, columns }: Terrain) {
    this.#width = columns + 4;
    this.#isVisited = new Uint8Array((rows + 2) * this.#width);
  }

  /** Whether this is the first visit. */
  add({ row, column }: Place): boolean {
    const index = (row + 1) * this.#width + column + 2;
    if (this.#isVisited[index]) return false;
    this.#isVisited[index] = 1;
    return true;
  }
}

/** Whether some series of steps leads to the exit, an active mine or a pile that holds stones. */
export function canChangeFortunes(terrain: Terrain, from: Place): boolean {
  const visits = new Visits(terrain);
  const standpoints = [from];
  for (const standpoint of standpoints) {
    for (const direction of Direction.ALL) {
      const place = nextPlace(standpoint, direction);
      const square = terrain.caseAt(place);
      if (square.blocksWalker || !visits.add(place)) continue;
      if (square.changesFortunes) return true;
      standpoints.push(square.leadsFrom(place));
    }
  }
  return false;
}

export interface Survey {
  /** The fewest stones that clear a way from the start to the exit, or null if no number of them would. */
  readonly toll: number | null;
  /** The places that the search stepped on, cheapest first. */
  readonly reached: readonly Place[];
}

/** Dijkstra's search, with a list of standpoints for each toll, since tolls are small whole numbers. */
export function survey(terrain: Terrain): Survey {
  const visits = new Visits(terrain);
  const reached: Place[] = [];
  const standpointsByToll: (Place[] | undefined)[] = [[START]];
  for (let toll = 0; toll < standpointsByToll.length; toll++) {
    for (const standpoint of standpointsByToll[toll] ?? []) {
      for (const direction of Direction.ALL) {
        const place = nextPlace(standpoint, direction);
        const square = terrain.caseAt(place);
        // A square costs the same from every side, so the first visit is the cheapest.
        if (square.toll === Infinity || !visits.add(place)) continue;
        if (square.ending === "exit") return { toll, reached };
        reached.push(place);
        (standpointsByToll[toll + square.toll] ??= []).push(square.leadsFrom(place));
      }
    }
  }
  return { toll: null, reached };
}
