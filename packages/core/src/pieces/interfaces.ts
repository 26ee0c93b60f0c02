import type { Random } from "../engine/chance/random.ts";
import type { Suit } from "./suit.ts";

export interface Comparable<Other> {
  /** Negative if this is the lower, positive if it is the higher, and 0 if they are equal. */
  compare(other: Other): number;
}

export interface PlayingCard extends Comparable<PlayingCard> {
  /** Null for a joker. */
  readonly suit: Suit | null;
  readonly value: number;
  readonly short: string;
  isSpecial(): boolean;
  show(): string;
}

export interface DeckOfCards<Card extends PlayingCard = PlayingCard> {
  readonly size: number;
  build(): void;
  shuffle(random: Random): void;
  sort(): void;
  draw(): Card;
  add(card: Card): void;
  show(form?: "short" | "full"): string;
}

export interface HandOfCards<Card extends PlayingCard = PlayingCard> {
  readonly cards: readonly Card[];
  readonly lowest: Card | null;
  readonly highest: Card | null;
  add(card: Card): void;
  clear(): void;
  sort(): void;
  show(): string;
}

export interface RankedHand<Card extends PlayingCard = PlayingCard>
  extends HandOfCards<Card>, Comparable<RankedHand> {
  readonly category: string;
  /** 1 is the best. */
  readonly rank: number;
  /** The cards that count, most telling first. */
  readonly best: readonly Card[];
  /** The highest card of those that make the category. */
  readonly high: Card;
}
