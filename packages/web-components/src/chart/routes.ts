import type { Arrow, ChartState } from "@parlour/core/internal";

// States stand in one column, with a row for each name and each arrow, and an empty half row between states.
// So every guard has a line to itself at any width, and only the lines beside the column need routing.

/** The space between states, in rows. */
const GAP = 0.5;

export interface Route {
  readonly arrow: Arrow;
  /** Arrows down the column run on its right, and arrows back up on its left. */
  readonly side: "left" | "right";
  /** Counts outwards from 0. */
  readonly lane: number;
  /** Heights, in rows. */
  readonly start: number;
  readonly end: number;
}

export interface Routing {
  readonly routes: readonly Route[];
  readonly height: number;
}

/** Arrows into one state from one side share a lane. Shorter ones run nearer the column, so that few cross. */
export function routesFor(states: readonly ChartState[]): Routing {
  const tops = new Map<string, number>();
  let height = 0;
  for (const { name, arrows } of states) {
    tops.set(name, height);
    height += 1 + arrows.length + GAP;
  }
  const middleOf = (state: string, row: number): number => (tops.get(state) ?? 0) + row + 0.5;

  const lines = states.flatMap(({ arrows }) =>
    arrows.map((arrow, index) => {
      const [start, end] = [middleOf(arrow.from, index + 1), middleOf(arrow.to, 0)];
      return { arrow, start, end, side: end > start ? ("right" as const) : ("left" as const) };
    }),
  );
  const routes = (["left", "right"] as const).flatMap((side) =>
    inLanes(lines.filter((line) => line.side === side)),
  );
  return { routes, height: height - GAP };
}

function inLanes(lines: readonly Omit<Route, "lane">[]): Route[] {
  const bundles = [...new Set(lines.map(({ end }) => end))].map((end) => {
    const members = lines.filter((line) => line.end === end);
    const heights = [end, ...members.map(({ start }) => start)];
    return { members, top: Math.min(...heights), bottom: Math.max(...heights), lane: -1 };
  });
  for (const bundle of bundles.sort((one, other) => one.bottom - one.top - (other.bottom - other.top))) {
    const beside = bundles.filter(({ top, bottom }) => top <= bundle.bottom && bottom >= bundle.top);
    bundle.lane = 1 + Math.max(...beside.map(({ lane }) => lane));
  }
  return bundles.flatMap(({ members, lane }) => members.map((line) => ({ ...line, lane })));
}
