import type { Outcome, Seat } from "@parlour/core";

// UCB1's weight on moves that have been tried little, for scores from 0 to 1.
const CURIOSITY = 1.4;

/** 1 for a win and 0 for a loss. A game that is drawn, shared or unfinished gives a half. */
export function scoreOf(outcome: Outcome | null, seat: Seat): number {
  if (!outcome || outcome.winners.length === 0) return 0.5;
  if (!outcome.winners.includes(seat)) return 0;
  return outcome.winners.length === 1 ? 1 : 0.5;
}

/** What a search has learnt about one move, after the moves above it in the tree. */
export class Node {
  readonly move: string;
  /** Whose move it is. */
  readonly seat: Seat;
  readonly children: Node[] = [];
  /** How many legal moves follow it. */
  breadth = 0;
  visits = 0;
  score = 0;
  /** How often it could have been chosen. With secrets, a move may be legal in only some imagined positions. */
  chances = 0;
  /** How the game must end after this move with best play, once the search has shown it. */
  proven: Outcome | null = null;

  constructor(move: string, seat: Seat) {
    this.move = move;
    this.seat = seat;
  }

  /** A score from 0 to 1 once it is proven, and until then null. */
  get provenScore(): number | null {
    return this.proven && scoreOf(this.proven, this.seat);
  }

  /** How much the next iteration wants to try it. */
  get promise(): number {
    if (this.provenScore === 0) return -1;
    return (
      (this.provenScore ?? this.score / this.visits) +
      CURIOSITY * Math.sqrt(Math.log(this.chances) / this.visits)
    );
  }

  /** A node is proven by one reply that wins, or by all of its replies being proven. */
  learnFromChildren(): void {
    const best = highest(this.children, (child) => child.provenScore ?? -1);
    const isComplete = this.children.length === this.breadth && this.children.every((child) => child.proven);
    if (best && (isComplete || best.provenScore === 1)) this.proven = best.proven;
  }
}

/** The first of the nodes that rate highest. */
export function highest(nodes: readonly Node[], rate: (node: Node) => number): Node | undefined {
  let best: Node | undefined;
  let bestRating = -Infinity;
  for (const node of nodes) {
    const rating = rate(node);
    if (rating > bestRating) [best, bestRating] = [node, rating];
  }
  return best;
}
