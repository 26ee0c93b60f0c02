import { at, grouped } from "@parlour/core";
import { Fingerprint } from "./fingerprint.ts";
import type { Question, Questions } from "./questions.ts";
import { goesRound, MOST_DECISIONS, tooLarge } from "./refusals.ts";
import { SEATS, stateOf, type Line, type Node, type Walker } from "./walker.ts";

/**
 * A game without secrets, with equal positions merged. A node is a decision, a throw of chance or an end, and it comes
 * after all that can follow it, so the root is the last.
 */
export interface Graph {
  readonly root: number;
  /** A node's edges run from its `firstEdge` up to the next node's. A decision has one for each move, and an end none. */
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  /** For the edges of chance. */
  readonly probability: Float64Array;
  /** The first seat's result from each node, when both play perfectly. */
  readonly value: Float64Array;
  /** For the nodes that are decisions. */
  readonly question: readonly (Question | null)[];
  readonly line: readonly (Line | null)[];
}

/** Marks a position whose future is still being walked. To meet it again is to have gone round. */
const OPEN = -1;

class SecretFound extends Error {}

/** Null if the game has a secret: a deal, a draw or a move after which some seat can't tell where the game stands. */
export function buildGraph(walker: Walker, questions: Questions): Graph | null {
  try {
    return new GraphBuilder(walker, questions).build();
  } catch (error) {
    if (error instanceof SecretFound) return null;
    throw error;
  }
}

class GraphBuilder {
  readonly #walker: Walker;
  readonly #questions: Questions;
  readonly #byState = new Map<string, number>();
  readonly #byResult = new Map<number, number>();
  readonly #firstEdge = [0];
  readonly #target: number[] = [];
  readonly #probability: number[] = [];
  readonly #value: number[] = [];
  readonly #question: (Question | null)[] = [];
  readonly #line: (Line | null)[] = [];

  constructor(walker: Walker, questions: Questions) {
    this.#questions = questions;
    this.#walker = walker;
  }

  build(): Graph {
    this.#checkForSecrets(this.#walker.starts);
    return {
      root: this.#chance(this.#walker.starts),
      firstEdge: Int32Array.from(this.#firstEdge),
      target: Int32Array.from(this.#target),
      probability: Float64Array.from(this.#probability),
      value: Float64Array.from(this.#value),
      question: this.#question,
      line: this.#line,
    };
  }

  #visit(node: Node): number {
    const result = this.#walker.resultAt(node);
    if (result !== null) {
      const end = this.#byResult.get(result) ?? this.#add(result, []);
      this.#byResult.set(result, end);
      return end;
    }
    const { key } = stateOf(node);
    const known = this.#byState.get(key);
    if (known === OPEN) throw goesRound();
    if (known !== undefined) return known;
    if (this.#byState.set(key, OPEN).size > MOST_DECISIONS)
      throw tooLarge(
        "it has more",
        `${grouped(MOST_DECISIONS)} different positions for a game without secrets`,
      );
    const index = this.#expand(node);
    this.#byState.set(key, index);
    return index;
  }

  #expand(node: Node): number {
    const walker = this.#walker;
    const moves = walker.movesAt(node);
    const outcomes = moves.map((move) => walker.after(node, move));
    const isPlain = (move: string, index: number): boolean =>
      at(outcomes, index).length === 1 && (walker.game.rules.isOpenMove?.(move) ?? false);
    if (!moves.every(isPlain)) this.#checkForSecrets(outcomes.flat());

    // Loops, here and below, take less of the stack than `map` would.
    const targets: number[] = [];
    for (const each of outcomes) targets.push(this.#chance(each));
    const seat = node.stepper.toMove;
    if (seat === null) return at(targets, 0);
    const best = seat === 0 ? Math.max : Math.min;
    const value = targets.map((target) => at(this.#value, target)).reduce((one, other) => best(one, other));
    if (this.#questions.isFull) return this.#add(value, targets);
    return this.#add(value, targets, [], this.#questions.at(node, seat, moves), node.line);
  }

  #chance(outcomes: readonly Node[]): number {
    const targets: number[] = [];
    for (const node of outcomes) targets.push(this.#visit(node));
    if (targets.length === 1) return at(targets, 0);
    const odds = outcomes.map(({ probability }) => probability);
    const value = targets.reduce((sum, target, index) => sum + at(odds, index) * at(this.#value, target), 0);
    return this.#add(value, targets, odds);
  }

  /** Each seat must be able to tell the unfinished positions apart by what it is shown. */
  #checkForSecrets(siblings: readonly Node[]): void {
    const unfinished = siblings.filter(({ stepper }) => stepper.outcome === null);
    for (const seat of SEATS) {
      const bySight = new Map<string, Node>();
      for (const node of unfinished) {
        const { key } = this.#walker.observe(new Fingerprint(), node, seat);
        const twin = bySight.get(key);
        if (twin && stateOf(twin).key !== stateOf(node).key) throw new SecretFound();
        bySight.set(key, node);
      }
    }
  }

  #add(
    value: number,
    targets: readonly number[],
    odds: readonly number[] = [],
    question: Question | null = null,
    line: Line | null = null,
  ): number {
    targets.forEach((target, index) => {
      this.#target.push(target);
      this.#probability.push(odds[index] ?? 0);
    });
    this.#firstEdge.push(this.#target.length);
    this.#question.push(question);
    this.#line.push(line);
    return this.#value.push(value) - 1;
  }
}

/** Where each of a node's edges leads. */
export function targetsOf({ firstEdge, target }: Graph, node: number): Int32Array {
  return target.subarray(firstEdge[node], firstEdge[node + 1]);
}

/** How much worse each move of a decision is than the best, for the seat that makes it, if both then play perfectly. */
export function lossesAt(graph: Graph, node: number): number[] {
  const best = graph.value[node] ?? 0;
  return Array.from(targetsOf(graph, node), (target) => {
    const loss = Math.abs(best - (graph.value[target] ?? 0));
    // Equal sums of chances can differ in their last bits.
    return loss < 1e-12 ? 0 : loss;
  });
}
