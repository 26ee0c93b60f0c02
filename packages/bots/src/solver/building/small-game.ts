import { resolveSetup, type Game } from "@parlour/core";
import { buildGraph, type Graph } from "./graph.ts";
import { checkIsRepeatable, checkSize } from "./probes.ts";
import { Questions } from "./questions.ts";
import { MOST_POSITIONS } from "./refusals.ts";
import { buildTree, type Tree } from "./tree.ts";
import { Walker } from "./walker.ts";

/** In characters. */
const TEXT_AT_FIRST = 12_000_000;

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
    this.graph = this.#build(buildGraph);
    if (!this.graph) this.#tree = this.tree;
  }

  get tree(): Tree {
    if (!this.#tree) this.#walk(checkSize);
    return (this.#tree ??= this.#build(buildTree));
  }

  /** Views take most of the memory, so a game with many is first walked without them, in case it must be refused. */
  #build<Built>(build: (walker: Walker, questions: Questions) => Built): Built {
    const questions = new Questions(TEXT_AT_FIRST);
    const built = this.#walk((walker) => build(walker, questions));
    return built && questions.isFull ? this.#walk((walker) => build(walker, new Questions())) : built;
  }

  /** Every walk has the whole limit to itself. What follows it only looks at single lines, and has none. */
  #walk<Result>(walk: (walker: Walker) => Result): Result {
    this.walker.budget = this.#budget;
    const result = walk(this.walker);
    this.walker.budget = Infinity;
    return result;
  }
}
