import type { GameTypes, Outcome, Random, Stepper } from "@parlour/core";
import { drawsOn } from "../../contract/secrets.ts";
import type { Position, Turn } from "../../contract/strategy.ts";
import { highest, Node } from "./node.ts";

// Some games need never end, so an iteration that goes further than this counts as a draw.
const LONGEST_LINE = 1_000;

/**
 * Monte Carlo tree search over information sets: each iteration imagines the secrets afresh, and they all share one
 * tree of moves. Where there are no secrets it also proves wins and losses, which random play alone can miss.
 */
export class Search<T extends GameTypes> {
  /** How many moves it has played, in all its iterations. */
  movesPlayed = 0;
  readonly #turn: Turn<T>;
  readonly #random: Random;
  readonly #root: Node;
  /** Null where there are secrets or chance. */
  readonly #certain: Position<T> | null;
  /** The extremes of the payoffs met so far. */
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(turn: Turn<T>) {
    this.#turn = turn;
    this.#random = turn.random;
    this.#root = new Node("", turn.seat);
    this.#certain = drawsOn(turn.random, turn.imagine) ? null : turn.imagine();
  }

  /** Whether more iterations could change nothing. */
  get isSettled(): boolean {
    return this.#root.proven !== null || this.#turn.moves.length === 1;
  }

  get bestMove(): T["move"] {
    const best = highest(this.#root.children, (child) => {
      if (this.#root.proven?.payoffs) return child.provenScore ?? -Infinity;
      if (child.isSureTo("win")) return Infinity;
      return child.isSureTo("lose") ? -1 / child.visits : child.visits;
    });
    return best?.move ?? this.#random.pick(this.#turn.moves);
  }

  iterate(): void {
    const game = (this.#certain ?? this.#turn.imagine()).stepper();
    const lastMove = this.movesPlayed + LONGEST_LINE;
    const path = [this.#root];
    let node = this.#root;
    while (!node.proven && game.moves.length > 0 && this.movesPlayed < lastMove) {
      if (game.toMove === null) {
        this.#playAtRandom(game);
        continue;
      }
      node = this.#choose(node, game);
      path.push(node);
      game.play(node.move);
      this.movesPlayed++;
      if (node.visits === 0) break;
    }
    if (this.#certain) node.proven ??= game.outcome;
    while (!node.proven && game.moves.length > 0 && this.movesPlayed < lastMove) this.#playAtRandom(game);
    this.#learn(path, node.proven ?? game.outcome);
  }

  /** A move not yet tried if there is one, and otherwise the most promising. */
  #choose(parent: Node, game: Stepper<T>): Node {
    const { moves } = game;
    const tried = this.#certain
      ? parent.children
      : parent.children.filter(({ move }) => moves.includes(move));
    const spread = this.#highest > this.#lowest ? this.#highest - this.#lowest : 1;
    let favourite: Node | undefined;
    let highestPriority = -Infinity;
    for (const child of tried) {
      child.chances++;
      if (tried.length < moves.length) continue;
      const priority = child.priority(spread);
      if (priority <= highestPriority) continue;
      favourite = child;
      highestPriority = priority;
    }
    if (favourite) return favourite;

    let move = this.#random.pick(moves);
    while (tried.some((child) => child.move === move)) move = this.#random.pick(moves);
    const child = new Node(move, game.toMove ?? parent.seat);
    child.chances++;
    parent.breadth = moves.length;
    parent.children.push(child);
    return child;
  }

  #playAtRandom(game: Stepper<T>): void {
    game.play(this.#random.pick(game.moves));
    this.movesPlayed++;
  }

  #learn(path: Node[], outcome: Outcome | null): void {
    if (outcome?.payoffs) {
      this.#lowest = Math.min(this.#lowest, ...outcome.payoffs);
      this.#highest = Math.max(this.#highest, ...outcome.payoffs);
    }
    let isChildProven = false;
    for (let node = path.pop(); node; node = path.pop()) {
      if (isChildProven) node.learnFromChildren();
      node.learn(outcome);
      isChildProven = node.proven !== null;
    }
  }
}
