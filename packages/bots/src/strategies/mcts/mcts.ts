import { ParlourError, quoted } from "@parlour/core";
import { explaining, hintPhrases } from "../../contract/reasons.ts";
import type { UniversalStrategy } from "../../contract/strategy.ts";
import { Search } from "./search.ts";

const DEFAULT_ITERATIONS = 3_000;

/** Monte Carlo tree search, for any game that can imagine a position. */
export const mcts: UniversalStrategy = {
  name: "mcts",
  choose: (turn) => new Search(turn).run(DEFAULT_ITERATIONS),
  explain: explaining(() => hintPhrases.say("searched")),
};

/** `mcts` at another effort. It is counted in iterations, not in time, so its moves depend on the seed alone. */
export function mctsWith({ iterations }: { readonly iterations: number }): UniversalStrategy {
  if (!Number.isInteger(iterations) || iterations < 1) {
    throw new ParlourError(
      "bad-argument",
      `iterations is a whole number from 1 up, not ${quoted(iterations)}.`,
    );
  }
  return {
    ...mcts,
    name: iterations === DEFAULT_ITERATIONS ? mcts.name : `mcts-${iterations}`,
    choose: (turn) => new Search(turn).run(iterations),
  };
}
