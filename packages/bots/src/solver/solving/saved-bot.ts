import { at, type GameTypes } from "@parlour/core";
import { Foul } from "../../contract/foul.ts";
import type { Policy, Strategy, Turn } from "../../contract/strategy.ts";
import { readSavedStrategy, type SavedDecision } from "./saved-strategy.ts";

type Shown = Pick<SavedDecision, "seat" | "view" | "moves">;
type Path = readonly string[];

/** The bot that plays a strategy from `solve`. Throws a `bad-bot` error if `data` isn't one. */
export function savedBot<T extends GameTypes = GameTypes>(data: unknown, name = "solution"): Strategy<T> {
  const { game, options: solvedFor, remembers, decisions } = readSavedStrategy(data);
  // What is the same in every view, such as the players' names, is left out, so that it may differ at a table.
  const paths = varyingPaths(decisions.map(({ view }) => view));
  const keyOf = ({ seat, view, moves }: Shown): string =>
    JSON.stringify([seat, moves, paths.map((path) => valueAt(view, path))]);
  const byHistory = new Map<string, number>();
  const byView = new Map<string, number>();
  const reach: number[] = [];
  decisions.forEach((decision, index) => {
    const key = keyOf(decision);
    const { after } = decision;
    reach.push(
      after ? (reach[after.decision] ?? 0) * (decisions[after.decision]?.policy[after.move] ?? 0) : 1,
    );
    byHistory.set(`${after?.decision} ${after?.move} ${key}`, index);
    const likeliest = byView.get(key);
    if (likeliest === undefined || at(reach, index) > at(reach, likeliest)) byView.set(key, index);
  });

  /** A bot that joins a game halfway, or after an undo, has no history. It takes the likeliest way to its view. */
  function find(turn: Turn<T>, previous?: number, played?: string): number {
    const key = keyOf(turn);
    const index = byHistory.get(`${previous} ${played} ${key}`) ?? byView.get(key);
    if (index !== undefined) return index;
    throw new Foul(
      "Its strategy doesn't have this position. It was solved for other options or other rules.",
    );
  }
  const policyAt = (index: number): Policy<T> => at(decisions, index).policy as Policy<T>;

  if (!remembers) return { name, game, solvedFor, policy: (turn) => policyAt(find(turn)) };
  return {
    name,
    game,
    solvedFor,
    create() {
      let previous: number | undefined;
      return { policy: (turn, played) => policyAt((previous = find(turn, previous, played))) };
    },
  };
}

function valueAt(json: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Record<string, unknown> | null | undefined)?.[key], json);
}

/** The smallest parts in which some of the values differ. Parts that differ in shape are taken whole. */
function varyingPaths(values: readonly unknown[], path: Path = []): Path[] {
  const [first] = values;
  const shapeOf = (value: unknown): string | null =>
    typeof value === "object" && value !== null ? Object.keys(value).join() : null;
  const shape = shapeOf(first);
  if (shape === null) return values.every((value) => value === first) ? [] : [path];
  if (!values.every((value) => shapeOf(value) === shape)) return [path];
  return Object.keys(first as object).flatMap((key) =>
    varyingPaths(
      values.map((value) => valueAt(value, [key])),
      [...path, key],
    ),
  );
}
