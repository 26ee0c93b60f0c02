import type { ExplorationView } from "@parlour/core";
import type { Heading, KnownBoard, Spot } from "./known-board.ts";

// More stones than this add next to nothing to the chance of getting out, and cost time to plan for.
const MOST_STONES = 6;
const STONES_IN_A_PILE = 2;
// What is left of a step's worth when it meets an obstacle, and another way must be found.
const AFTER_A_BUMP = 0.9;
// A flight is not followed further once it is this unlikely to have come so far.
const NEGLIGIBLE = 0.02;
const SWEEPS = 3;

type Kind = keyof ExplorationView["census"];

/** The chance that a hidden square is of each kind. */
export function oddsOfHidden({ census, known }: ExplorationView): Record<Kind, number> {
  const unseen = { ...census };
  for (const square of Object.values(known)) if (square) unseen[square.kind]--;
  const hidden = Math.max(
    1,
    Object.values(unseen).reduce((sum, count) => sum + count),
  );
  const { empty, pile, mine, obstacle, passage } = unseen;
  return {
    empty: empty / hidden,
    pile: pile / hidden,
    mine: mine / hidden,
    obstacle: obstacle / hidden,
    passage: passage / hidden,
  };
}

/**
 * Estimates the chance of getting out from every spot with any number of stones, by value iteration. It treats hidden
 * squares as independent, and forgets what each throw would show to the later ones, which keeps it to a small table.
 */
export class Prospects {
  readonly #board: KnownBoard;
  readonly #odds: Record<Kind, number>;
  /** By stones, then by spot. */
  readonly #chances: Float64Array;
  /** By stones: the mean over the board, which is what an unknown passage is worth. */
  readonly #anywhere = new Float64Array(MOST_STONES + 1);

  constructor(board: KnownBoard, view: ExplorationView) {
    this.#board = board;
    this.#odds = oddsOfHidden(view);
    this.#chances = new Float64Array((MOST_STONES + 1) * board.grounds.length);
    const spots = [...board.grounds.keys()].filter((spot) => board.tollAt(spot) < Infinity);
    const fromTheExit = spots.toReversed();
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const order = sweep % 2 === 0 ? fromTheExit : spots;
      for (let stones = 0; stones <= MOST_STONES; stones++) this.#improve(order, stones);
    }
  }

  at(spot: Spot, stones: number): number {
    return this.#chances[this.#index(spot, stones)] ?? 0;
  }

  /** The worth of stepping on to `spot`, after clearing what is known to be there. */
  ofStep(spot: Spot, stones: number): number {
    const board = this.#board;
    if (board.kindAt(spot) !== "hidden") {
      const toll = board.tollAt(spot);
      return toll > stones ? 0 : this.at(board.beyond(spot), stones - toll);
    }
    const { empty, pile, obstacle, passage } = this.#odds;
    return (
      (empty + obstacle * AFTER_A_BUMP) * this.at(spot, stones) +
      pile * this.#withPile(spot, stones) +
      passage * this.#atRandom(stones)
    );
  }

  /** The worth of throwing, then going to the best spot that the stone showed to be safe. Null if it would show none. */
  ofThrow(from: Spot, { stride }: Heading, stones: number): number | null {
    const board = this.#board;
    const { empty, pile, mine, obstacle, passage } = this.#odds;
    const left = stones - 1;
    let best = this.at(from, left);
    let worth = 0;
    let stillFlying = 1;
    let scouts = false;
    for (let spot = from + stride; stillFlying > NEGLIGIBLE; spot += stride) {
      const kind = board.kindAt(spot);
      if (kind === "hidden") {
        const further = Math.max(best, this.at(spot, left));
        worth +=
          stillFlying *
          (mine * further +
            obstacle * best +
            pile * Math.max(best, this.#withPile(spot, stones)) +
            passage * Math.max(best, this.#atRandom(left)));
        stillFlying *= empty;
        best = further;
        scouts = true;
      } else {
        if (!board.isSafe(spot)) break;
        // A stone that lands on a pile can be picked up again.
        best = Math.max(best, this.at(board.beyond(spot), kind === "pile" ? stones : left));
        if (kind !== "empty" && kind !== "mine" && kind !== "obstacle") break;
      }
    }
    return scouts ? worth + stillFlying * best : null;
  }

  #improve(spots: readonly Spot[], stones: number): void {
    const board = this.#board;
    let total = 0;
    for (const spot of spots) {
      let best = spot === board.exit ? 1 : this.at(spot, Math.max(0, stones - 1));
      for (const heading of board.headings) {
        best = Math.max(best, this.ofStep(spot + heading.stride, stones));
        if (stones > 0) best = Math.max(best, this.ofThrow(spot, heading, stones) ?? 0);
      }
      this.#chances[this.#index(spot, stones)] = best;
      total += best;
    }
    this.#anywhere[stones] = total / spots.length;
  }

  /** Until the first sweep is done, the chances with more stones aren't known yet. */
  #withPile(spot: Spot, stones: number): number {
    return Math.max(
      this.at(spot, stones + STONES_IN_A_PILE),
      this.at(spot, stones),
      this.at(spot, Math.max(0, stones - 1)),
    );
  }

  #atRandom(stones: number): number {
    return this.#anywhere[Math.min(stones, MOST_STONES)] ?? 0;
  }

  #index(spot: Spot, stones: number): number {
    return Math.min(stones, MOST_STONES) * this.#board.grounds.length + spot;
  }
}
