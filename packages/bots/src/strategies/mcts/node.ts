import type { Outcome, Seat } from "@parlour/core";

// UCB1's weight on moves that have been tried little, for scores from 0 to 1.
const EXPLORATION = 1.4;

// A logarithm is slow beside the rest of a choice, and the same few are needed again and again.
const ROOTS_OF_LOGS = [0];

function rootOfLog(count: number): number {
  while (ROOTS_OF_LOGS.length <= count) ROOTS_OF_LOGS.push(Math.sqrt(Math.log(ROOTS_OF_LOGS.length)));
  return ROOTS_OF_LOGS[count] ?? 0;
}

/**
 * A team's mean payoff, where there are any. Otherwise 1 for a win and 0 for a loss, and a game that is drawn, shared with
 * a rival or unfinished gives a half.
 */
function scoreOf(outcome: Outcome | null, team: readonly Seat[]): number {
  const payoffs = outcome?.payoffs;
  if (payoffs) return team.reduce((sum, seat) => sum + (payoffs[seat] ?? 0), 0) / team.length;
  if (!outcome || outcome.winners.length === 0) return 0.5;
  if (!outcome.winners.includes(team[0] ?? 0)) return 0;
  return outcome.winners.length === team.length ? 1 : 0.5;
}

/** What a search has learnt about one move, or the start of a pick, after the moves above it in the tree. */
export class Node {
  readonly move: string;
  /** The seat whose move it is, and its partners. */
  readonly #team: readonly Seat[];
  readonly children: Node[] = [];
  /** How many legal moves follow it. */
  breadth = 0;
  visits = 0;
  /** How the game must end after this move with best play, once the search has shown it. */
  proven: Outcome | null = null;
  /** How often it could have been chosen, since it was first tried. */
  #timesAvailable = 1;
  #totalScore = 0;
  #meanScore = 0;
  #explorationWeight = 0;

  constructor(move: string, team: readonly Seat[] = []) {
    this.move = move;
    this.#team = team;
  }

  /** Its score once it is proven, and until then null. */
  get provenScore(): number | null {
    return this.proven && scoreOf(this.proven, this.#team);
  }

  /** Whether it is proven to score the most, or the least, that there is. Payoffs have no such bounds. */
  isSureTo(result: "win" | "lose"): boolean {
    return this.provenScore === (result === "win" ? 1 : 0) && !this.proven?.payoffs;
  }

  /** Counts each child as available, and picks the one that UCB1 most wants tried. `spread` is how far apart scores can be. */
  favouriteChild(spread: number): Node | undefined {
    let favourite: Node | undefined;
    let highestPriority = -Infinity;
    for (const child of this.children) {
      const priority =
        child.#meanScore + spread * child.#explorationWeight * rootOfLog(++child.#timesAvailable);
      if (priority <= highestPriority) continue;
      favourite = child;
      highestPriority = priority;
    }
    return favourite;
  }

  /** Counts an iteration that went through it, and on to `child`. */
  learn(outcome: Outcome | null, child: Node | undefined): void {
    if (child?.proven) this.#tryToProve();
    this.#totalScore += scoreOf(outcome, this.#team);
    this.visits++;
    this.#meanScore = this.provenScore ?? this.#totalScore / this.visits;
    this.#explorationWeight = this.isSureTo("lose") ? 0 : EXPLORATION / Math.sqrt(this.visits);
  }

  /** A node is proven by one reply that wins, or by all of its replies being proven. */
  #tryToProve(): void {
    const best = highest(this.children, (child) => child.provenScore ?? -Infinity);
    const isComplete = this.children.length === this.breadth && this.children.every((child) => child.proven);
    if (best && (isComplete || best.isSureTo("win"))) this.proven = best.proven;
  }
}

/** The first of the nodes that rate highest. */
export function highest(nodes: readonly Node[], rate: (node: Node) => number): Node | undefined {
  let best: Node | undefined;
  let bestRating = -Infinity;
  for (const node of nodes) {
    const rating = rate(node);
    if (rating <= bestRating) continue;
    best = node;
    bestRating = rating;
  }
  return best;
}
