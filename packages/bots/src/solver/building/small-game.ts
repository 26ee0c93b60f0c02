import { resolveSetup, type Game } from "@parlour/core";
import { buildGraph, type Graph } from "./graph.ts";
import { checkIsRepeatable, checkSize } from "./probes.ts";
import { MOST_POSITIONS } from "./refusals.ts";
import { buildTree, type Tree } from "./tree.ts";
import { Walker } from "./walker.ts";

/** A game with its options, worked out in full once for any number of solutions and grades. Throws an `unsolvable` error. */
export class SmallGame {
  readonly walker: Walker;
  /** Null if the game has secrets. */
  readonly graph: Graph | null;
  /** What the deals left of the walker's budget. */
  readonly #budget: number;
  #tree: Tree | undefined;

  constructor(game: Game, options?: object) {
    this.walker = new Walker(game, resolveSetup(game, { options }).options);
    this.#budget = MOST_POSITIONS - this.walker.starts.length;
    checkIsRepeatable(this.walker);
    this.graph = this.#walk(buildGraph);
    if (!this.graph) this.#tree = this.tree;
  }

  get tree(): Tree {
    if (!this.#tree) this.#walk(checkSize);
    return (this.#tree ??= this.#walk(buildTree));
  }

  /** Every walk has the whole limit to itself. What follows it only looks at single lines, and has none. */
  #walk<Result>(walk: (walker: Walker) => Result): Result {
    this.walker.budget = this.#budget;
    const result = walk(this.walker);
    this.walker.budget = Infinity;
    return result;
  }
}
