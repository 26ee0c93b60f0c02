import { resolveSetup, type Game } from "@parlour/core";
import { buildGraph, type Graph } from "./graph.ts";
import { checkIsRepeatable, checkSize } from "./probes.ts";
import { Questions } from "./questions.ts";
import { MOST_POSITIONS } from "./refusals.ts";
import { buildTree, type Tree } from "./tree.ts";
import { Walker } from "./walker.ts";

/** How many characters of views are kept before the game is known to be within the limits. */
const VIEW_TEXT_IN_FIRST_WALK = 12_000_000;

/** A game with its options, worked out in full once for any number of solutions and grades. Throws an `unsolvable` error. */
export class SmallGame {
  readonly walker: Walker;
  /** Null if the game has secrets. */
  readonly graph: Graph | null;
  /** How many positions a walk may visit, besides the deals. */
  readonly #budget: number;
  #tree: Tree | undefined;

  constructor(game: Game, options?: object) {
    this.walker = new Walker(game, resolveSetup(game, { options }).options);
    this.#budget = MOST_POSITIONS - this.walker.starts.length;
    checkIsRepeatable(this.walker);
    this.graph = this.#build(buildGraph);
    if (!this.graph) this.#tree = this.#buildTree();
  }

  /** A game without secrets has one built only if it is asked for. */
  get tree(): Tree {
    return (this.#tree ??= this.#buildTree());
  }

  #buildTree(): Tree {
    this.#walk(checkSize);
    return this.#build(buildTree);
  }

  /** Views take most of the memory, so a game with many is first walked without them, in case it must be refused. */
  #build<Built>(build: (walker: Walker, questions: Questions) => Built): Built {
    const questions = new Questions(VIEW_TEXT_IN_FIRST_WALK);
    const built = this.#walk((walker) => build(walker, questions));
    return built && questions.isFull ? this.#walk((walker) => build(walker, new Questions())) : built;
  }

  /** Each walk may visit as many positions as the limit allows. Between walks only single lines are played, with no limit. */
  #walk<Result>(walk: (walker: Walker) => Result): Result {
    this.walker.budget = this.#budget;
    const result = walk(this.walker);
    this.walker.budget = Infinity;
    return result;
  }
}
