import { at } from "@parlour/core";
import { lossesAt, type Graph } from "../building/graph.ts";
import { evenPolicy, policyOf, type Question } from "../building/questions.ts";
import { forSeat, type BySeat } from "../building/sequence-form.ts";
import type { SmallGame } from "../building/small-game.ts";
import type { Decision, Tree } from "../building/tree.ts";
import { SEATS } from "../building/walker.ts";
import { Cfr } from "./cfr.ts";

/** Measuring exploitability costs about as much as an iteration and a half. */
const ITERATIONS_IN_A_STEP = 10;

/** A decision with its policy. `after` counts through the rows of both seats. */
interface Row extends Decision {
  readonly policy: Record<string, number>;
}

/** An equilibrium, or the way to one. */
export interface Solver {
  readonly informationSets: number;
  readonly iterations: number;
  readonly value: number;
  readonly exploitability: number;
  /** Of the rows, as a bot plays them. It is higher only if a seat learns something from a happening that no view shows. */
  readonly botsExploitability: number;
  /** The figure that must fall to `within` for the solution to be good enough. */
  readonly error: number;
  /** Whether a row's policy depends on the rows before it. */
  readonly remembers: boolean;
  readonly rows: Row[];
  step(): void;
}

export function solverFor(game: SmallGame): Solver {
  return (game.graph && exactSolver(game.graph)) ?? new TreeSolver(game.tree);
}

/** Plays evenly among the best moves. Null if a view alone doesn't say which those are, so that a bot needs a memory. */
function exactSolver(graph: Graph): Solver | null {
  const best = new Map<Question, { node: number; isBest: boolean[] }>();
  let informationSets = 0;
  for (let node = graph.root; node >= 0; node--) {
    const question = graph.question[node];
    if (!question) continue;
    informationSets++;
    const elsewhere = best.get(question)?.isBest;
    const isBest = lossesAt(graph, node).map((loss, move) => loss === 0 && (elsewhere?.[move] ?? true));
    if (!isBest.includes(true)) return null;
    best.set(question, { node, isBest });
  }
  return {
    informationSets,
    iterations: 0,
    value: graph.value[graph.root] ?? 0,
    exploitability: 0,
    botsExploitability: 0,
    error: 0,
    remembers: false,
    get rows() {
      return [...best].flatMap(([question, { node, isBest }]) => {
        const line = graph.line[node];
        return line ? { question, after: null, line, policy: evenPolicy(question.moves, isBest) } : [];
      });
    },
    step: () => undefined,
  };
}

class TreeSolver implements Solver {
  readonly remembers = true;
  readonly #tree: Tree;
  readonly #whole: Cfr;
  /** Where a bot can't tell all its information sets apart, its own game is solved too, for the best that it can do. */
  readonly #forBots: BySeat<Cfr>;
  readonly #all: readonly Cfr[];

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#whole = new Cfr(tree.form);
    const [first, second] = tree.forBots.map(({ form }) =>
      form === tree.form ? this.#whole : new Cfr(form),
    );
    this.#forBots = [first ?? this.#whole, second ?? this.#whole];
    this.#all = [...new Set([this.#whole, ...this.#forBots])];
  }

  get informationSets(): number {
    const [first, second] = this.#tree.form.sets;
    return first.parent.length + second.parent.length;
  }

  get iterations(): number {
    return this.#whole.iterations;
  }

  get value(): number {
    return this.#whole.value;
  }

  get exploitability(): number {
    return this.#whole.exploitability;
  }

  get botsExploitability(): number {
    return Math.max(0, (this.#forBots[0].concededBy(0) + this.#forBots[1].concededBy(1)) / 2);
  }

  /** Where a bot has games of its own, its exploitability can be as high as the sum of theirs, so each counts double. */
  get error(): number {
    const factor = this.#all.length > 1 ? 2 : 1;
    return factor * Math.max(...this.#all.map(({ exploitability }) => exploitability));
  }

  get rows(): Row[] {
    return SEATS.flatMap((seat) => {
      const { form, decisions } = forSeat(this.#tree.forBots, seat);
      const { first } = forSeat(form.sets, seat);
      const average = at(this.#forBots, seat).averagePolicy(seat);
      const offset = seat === 0 ? 0 : this.#tree.forBots[0].decisions.length;
      return decisions.map(({ question, after, line }, set) => ({
        question,
        line,
        after: after && { decision: offset + after.decision, move: after.move },
        policy: policyOf(question.moves, average.subarray(first[set], first[set + 1])),
      }));
    });
  }

  step(): void {
    for (const cfr of this.#all) cfr.iterate(ITERATIONS_IN_A_STEP);
  }
}
