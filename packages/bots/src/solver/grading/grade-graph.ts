import { at, type Seat } from "@parlour/core";
import { lossesAt, targetsOf, type Graph } from "../building/graph.ts";
import { evenPolicy, policyOf, situationOf } from "../building/questions.ts";
import { MOST_POSITIONS, tooLarge } from "../building/refusals.ts";
import type { Line, Node, Walker } from "../building/walker.ts";
import type { Interview, Past } from "./interview.ts";
import { LEAST_COST, MOST_MISTAKES, type CostlyDecision, type SeatGrade } from "./report.ts";

const ROUNDING = 1e-14;

/** A node of the graph, as the bot and its perfect rival play on from it. */
interface Visit {
  readonly node: number;
  /** The rival's result. */
  readonly gain: number;
  /** By edge: how likely it is to be taken, and what follows if it ever is. */
  readonly chances: readonly number[];
  readonly next: readonly (Visit | undefined)[];
  /** How likely a game is to come here, and one way that it does. These are filled in afterwards. */
  reach: number;
  from?: { readonly visit: Visit; readonly edge: number };
}

/** Grades one seat of a game without secrets. */
export async function gradeInGraph(
  walker: Walker,
  graph: Graph,
  seat: Seat,
  interview: Interview,
): Promise<SeatGrade> {
  const sign = seat === 0 ? -1 : 1;
  const perfectGain = (node: number): number => sign * (graph.value[node] ?? 0);
  // The most that the rival could gain from each node, if the bot and chance did all they could to help it.
  const mostGain = graph.value.map((value) => sign * value);
  for (let node = 0; node <= graph.root; node++)
    for (const target of targetsOf(graph, node))
      mostGain[node] = Math.max(mostGain[node] ?? 0, mostGain[target] ?? 0);
  const inspected = new Set<number>();
  /** Each comes after all that follow it. */
  const visits: Visit[] = [];
  const byNode = new Map<number, Visit>();

  async function visit(node: number, past: Past | null, reach: number): Promise<Visit> {
    const targets = targetsOf(graph, node);
    // A bot with a memory may answer differently after different lines, so an exact grade must follow each of them.
    const mayMerge = targets.length === 0 || !interview.remembers || !interview.isExact;
    const known = mayMerge ? byNode.get(node) : undefined;
    if (known) return known;
    if (visits.length > MOST_POSITIONS)
      throw tooLarge("for a bot with a memory, which keeps them apart, it has more");

    const question = graph.question[node];
    const { chances, next } =
      question && question.seat !== seat
        ? await respond(targets, past, reach)
        : await follow(node, past, reach);
    const gain = next.reduce((sum, each, edge) => sum + (chances[edge] ?? 0) * (each?.gain ?? 0), 0);
    const visited = { node, gain: targets.length === 0 ? perfectGain(node) : gain, chances, next, reach: 0 };
    visits.push(visited);
    byNode.set(node, visited);
    return visited;
  }

  /** Takes every edge that the bot, or chance, ever does. */
  async function follow(
    node: number,
    past: Past | null,
    reach: number,
  ): Promise<Pick<Visit, "chances" | "next">> {
    const question = graph.question[node];
    const chances = question
      ? await interview.policyAt(question, past, reach)
      : [...graph.probability.subarray(graph.firstEdge[node], graph.firstEdge[node + 1])];
    const next: Visit[] = [];
    for (const [edge, target] of targetsOf(graph, node).entries()) {
      const chance = at(chances, edge);
      if (chance === 0) continue;
      next[edge] = await (question
        ? visit(target, { question, move: at(question.moves, edge), previous: past }, reach * chance)
        : visit(target, past, reach));
    }
    return { chances, next };
  }

  /** The rival tries its soundest moves first, and weighs no move that can't do better than one before it. */
  async function respond(
    targets: Int32Array,
    past: Past | null,
    reach: number,
  ): Promise<Pick<Visit, "chances" | "next">> {
    const soundestFirst = [...targets.entries()].sort(
      ([, one], [, other]) => perfectGain(other) - perfectGain(one),
    );
    let [chances, next, most]: [number[], Visit[], number] = [[], [], -Infinity];
    for (const [edge, target] of soundestFirst) {
      if (most >= (mostGain[target] ?? 0) - ROUNDING) {
        await inspect(target, past);
        continue;
      }
      const reply = await visit(target, past, reach);
      if (reply.gain <= most) continue;
      [chances, next, most] = [[], [], reply.gain];
      chances[edge] = 1;
      next[edge] = reply;
    }
    return { chances, next };
  }

  /** Asks the bot once at each position from here on, since to fail at one would lose it the game. */
  async function inspect(node: number, past: Past | null): Promise<void> {
    if (byNode.has(node) || inspected.has(node)) return;
    inspected.add(node);
    const question = graph.question[node]?.seat === seat ? graph.question[node] : null;
    const chances = question && (await interview.askOnce(question, past));
    for (const [edge, target] of targetsOf(graph, node).entries()) {
      if (chances?.[edge] === 0) continue;
      await inspect(target, question ? { question, move: at(question.moves, edge), previous: past } : past);
    }
  }

  const root = await visit(graph.root, null, 1);
  root.reach = 1;
  const worst = costlyDecisions(walker, graph, seat, visits);
  const hasChance = graph.probability.some((chance) => chance > 0);
  return { conceded: root.gain, worst, shortestLoss: hasChance ? undefined : shortestLoss(walker, root) };
}

/** A decision's cost is what it throws away, beside the best move, times how often the rival brings the bot there. */
function costlyDecisions(
  walker: Walker,
  graph: Graph,
  seat: Seat,
  visits: readonly Visit[],
): CostlyDecision[] {
  const costs = new Map<number, { visit: Visit; cost: number }>();
  for (const visit of visits.toReversed()) {
    const { node, reach, chances, next } = visit;
    if (reach === 0) continue;
    next.forEach((following, edge) => {
      if (!following) return;
      following.reach += reach * at(chances, edge);
      following.from ??= { visit, edge };
    });
    if (graph.question[node]?.seat !== seat) continue;
    const loss = lossesAt(graph, node).reduce((sum, each, edge) => sum + each * at(chances, edge), 0);
    costs.set(node, { visit, cost: (costs.get(node)?.cost ?? 0) + (reach * loss) / 2 });
  }
  return [...costs.values()]
    .filter(({ cost }) => cost > LEAST_COST)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_MISTAKES)
    .flatMap(({ visit, cost }) => {
      const question = graph.question[visit.node];
      if (!question) return [];
      const isBest = lossesAt(graph, visit.node).map((loss) => loss === 0);
      const better = evenPolicy(question.moves, isBest);
      const situation = situationOf(walker, question, lineAlong(walker, edgesTo(visit)));
      return { ...situation, policy: policyOf(question.moves, visit.chances), better, cost };
    });
}

/** Searches breadth first, so the first end at which the rival gains is a nearest one. */
function shortestLoss(walker: Walker, root: Visit): string[] | undefined {
  const ways = new Map<Visit, readonly number[]>([[root, []]]);
  for (const [{ next, gain }, edges] of ways) {
    if (next.length === 0 && gain > 0) {
      const moves: string[] = [];
      for (let line = lineAlong(walker, edges); line.previous; line = line.previous) moves.unshift(line.move);
      return moves;
    }
    next.forEach((following, edge) => {
      if (following && !ways.has(following)) ways.set(following, [...edges, edge]);
    });
  }
  return undefined;
}

function edgesTo({ from }: Visit): number[] {
  return from ? [...edgesTo(from.visit), from.edge] : [];
}

/** Plays the game again along some edges from the root, to learn what was seen on the way. */
function lineAlong(walker: Walker, edges: readonly number[]): Line {
  const left = edges.toReversed();
  // A move with one outcome, and one that nobody decides on, have no edge of their own.
  const oneOf = (outcomes: readonly Node[]): Node =>
    at(outcomes, outcomes.length > 1 ? (left.pop() ?? 0) : 0);
  let node = oneOf(walker.starts);
  while (node.stepper.outcome === null && (left.length > 0 || node.stepper.toMove === null)) {
    const move = at(walker.movesAt(node), node.stepper.toMove === null ? 0 : (left.pop() ?? 0));
    node = oneOf(walker.after(node, move));
  }
  return node.line;
}
