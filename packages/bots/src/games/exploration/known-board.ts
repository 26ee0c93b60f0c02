import {
  at,
  Direction,
  placeName,
  placeNamed,
  type DirectionName,
  type ExplorationView,
  type KnownSquare,
} from "@parlour/core";

/** A place on the board or its border, numbered in reading order. */
export type Spot = number;

type Ground = KnownSquare | { readonly kind: "hidden" | "border" | "start" | "exit" };

/** A direction, and what a step that way adds to a spot. */
export interface Heading {
  readonly name: DirectionName;
  readonly stride: number;
}

/** The shortest way to a spot. */
export interface Route {
  readonly to: Spot;
  /** Null for the spot where the explorer stands. */
  readonly firstStep: Heading | null;
}

const HIDDEN: Ground = { kind: "hidden" };

function tollOf(ground: Ground): number {
  if (ground.kind === "obstacle") return ground.resistance;
  if (ground.kind === "mine") return Number(ground.active);
  return ground.kind === "border" ? Infinity : 0;
}

/** What a view tells of the board, laid out for finding routes. */
export class KnownBoard {
  readonly grounds: readonly Ground[];
  /** Those that lead towards the exit come first, which settles ties between routes. */
  readonly headings: readonly Heading[];
  readonly here: Spot;
  readonly exit: Spot;
  readonly #view: ExplorationView;
  // By spot. Planning asks for these a hundred thousand times a move.
  readonly #kinds: readonly Ground["kind"][];
  readonly #tolls: readonly number[];
  readonly #beyond: readonly Spot[];

  constructor(view: ExplorationView) {
    const width = view.columns + 2;
    this.#view = view;
    this.here = this.#spotNamed(view.position);
    this.exit = this.#spotNamed("exit");
    this.grounds = Array.from({ length: width * (view.rows + 2) }, (_, spot): Ground => {
      const name = this.nameOf(spot);
      if (name === "border" || name === "start" || name === "exit") return { kind: name };
      return view.known[name] ?? HIDDEN;
    });
    this.#kinds = this.grounds.map(({ kind }) => kind);
    this.#tolls = this.grounds.map(tollOf);
    this.#beyond = this.grounds.map((ground, spot) =>
      ground.kind === "passage" ? this.#spotNamed(ground.to) : spot,
    );
    this.headings = Direction.ALL.toSorted(
      (one, other) => other.rowStep + other.columnStep - (one.rowStep + one.columnStep),
    ).map(({ name, rowStep, columnStep }) => ({ name, stride: rowStep * width + columnStep }));
  }

  kindAt(spot: Spot): Ground["kind"] {
    return this.#kinds[spot] ?? "border";
  }

  nameOf(spot: Spot): string {
    const width = this.#view.columns + 2;
    return placeName(this.#view, { row: Math.floor(spot / width) - 1, column: (spot % width) - 1 });
  }

  /** Where a walker or a stone ends up on entering `spot`, as far as is known. */
  beyond(spot: Spot): Spot {
    return this.#beyond[spot] ?? spot;
  }

  /** The stones that it takes to clear what is known to be at `spot`. */
  tollAt(spot: Spot): number {
    return this.#tolls[spot] ?? Infinity;
  }

  isSafe(spot: Spot): boolean {
    return this.kindAt(spot) !== "hidden" && this.tollAt(spot) === 0;
  }

  /** A route to every spot that can be reached through those that `mayEnter` allows, nearest first. */
  routes(mayEnter: (spot: Spot) => boolean): Route[] {
    const routes: Route[] = [{ to: this.here, firstStep: null }];
    const reached = new Set([this.here]);
    for (let index = 0; index < routes.length; index++) {
      const { to: from, firstStep } = at(routes, index);
      if (from === this.exit) continue;
      for (const heading of this.headings) {
        const to = this.beyond(from + heading.stride);
        if (reached.has(to) || !mayEnter(from + heading.stride)) continue;
        reached.add(to);
        routes.push({ to, firstStep: firstStep ?? heading });
      }
    }
    return routes;
  }

  #spotNamed(name: string): Spot {
    const { row, column } = placeNamed(this.#view, name);
    return (row + 1) * (this.#view.columns + 2) + column + 1;
  }
}
