import { ParlourError, type GameTypes } from "@parlour/core";
import { quoted } from "@parlour/core/internal/basics";
import type { Answer, Breathe, Turn, UniversalStrategy } from "../../contract/strategy.ts";
import { Search } from "./search.ts";

const DEFAULT_ITERATIONS = 3_000;
// A few milliseconds of work, in the slowest of the games.
const MOVES_BETWEEN_BREATHS = 1_000;

/** `mcts` at another effort. It is counted in iterations, not in time, so its moves depend on the seed alone. */
export function mctsWith({ iterations }: { readonly iterations: number }): UniversalStrategy {
  if (!Number.isInteger(iterations) || iterations < 1) {
    throw new ParlourError(
      "bad-argument",
      `iterations is a whole number from 1 up, not ${quoted(iterations)}.`,
    );
  }
  return {
    name: iterations === DEFAULT_ITERATIONS ? "mcts" : `mcts-${iterations}`,
    choose<T extends GameTypes>(turn: Turn<T>): Answer<T> {
      const search = new Search(turn);
      if (turn.breathe) return searchGently(search, iterations, turn.breathe);
      for (let left = iterations; left > 0 && !search.isSettled; left--) search.iterate();
      return search.bestMove;
    },
    explain: () => "It did best in the games that a search imagined from here.",
  };
}

async function searchGently<T extends GameTypes>(
  search: Search<T>,
  iterations: number,
  breathe: Breathe,
): Promise<T["move"]> {
  let lastBreath = 0;
  for (let left = iterations; left > 0 && !search.isSettled; left--) {
    search.iterate();
    if (search.movesPlayed - lastBreath < MOVES_BETWEEN_BREATHS) continue;
    lastBreath = search.movesPlayed;
    await breathe();
  }
  return search.bestMove;
}

/** Monte Carlo tree search, for any game that can imagine a position. */
export const mcts: UniversalStrategy = /* @__PURE__ */ mctsWith({ iterations: DEFAULT_ITERATIONS });
