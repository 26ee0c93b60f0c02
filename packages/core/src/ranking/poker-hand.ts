import { at } from "../basics/lists.ts";
import { codesOf, type Card } from "../pieces/card.ts";
import { Hand } from "../pieces/hand.ts";
import type { RankedHand } from "../pieces/interfaces.ts";
import { bestFive, refuseUnrankable } from "./best-five.ts";
import { categoryOfRank, type PokerCategory } from "./categories.ts";
import { rankOfIndexes } from "./fast-rank.ts";

/** A ranked hand as plain data, with each card's code. */
export interface Ranking {
  /** All the cards of the hand. */
  readonly cards: readonly string[];
  /** The best five cards. */
  readonly best: readonly string[];
  readonly category: PokerCategory;
  /** From 1 for a royal flush to 7462 for the worst hand. */
  readonly rank: number;
  readonly high: string;
  /** For two pair: each pair's highest card, the higher pair first. */
  readonly pairs?: readonly string[];
}

/** A hand that knows its rank. Asking for it throws a `bad-hand` error unless there are five to seven cards. */
export class PokerHand extends Hand implements RankedHand<Card> {
  /** From 1 for a royal flush to 7462 for 7-5-4-3-2. */
  get rank(): number {
    const { cards } = this;
    refuseUnrankable(cards);
    return rankOfIndexes(cards.map((card) => card.index));
  }

  get category(): PokerCategory {
    return categoryOfRank(this.rank);
  }

  /** The five cards that count: those that make the category, then the kickers. */
  get best(): Card[] {
    return [...bestFive(this.cards).cards];
  }

  /** The highest card of those that make the category. In A-2-3-4-5 that is the five. */
  get high(): Card {
    return at(this.best, 0);
  }

  get ranking(): Ranking {
    const { category, rank } = this;
    const best = codesOf(this.best);
    const ranking = { cards: codesOf(this.cards), best, category, rank, high: at(best, 0) };
    return category === "two-pair" ? { ...ranking, pairs: [at(best, 0), at(best, 2)] } : ranking;
  }

  /** Positive if this is the better hand. Suits never break a tie. */
  compare(other: RankedHand): number {
    return other.rank - this.rank;
  }

  override clone(): PokerHand {
    return new PokerHand(this.cards);
  }
}
