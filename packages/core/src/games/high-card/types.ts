import type { StateValueFrom } from "xstate";
import type { DecksShown, Seat } from "../../authoring.ts";
import type { Contest } from "./contest.ts";
import type { machine } from "./machine.ts";
import type { HighCardOptions } from "./options.ts";

export interface HandView {
  /** The cards, in the order dealt. */
  readonly cards: readonly string[];
  readonly lowest: string;
  readonly highest: string;
}

/** Every seat sees the same. */
export interface HighCardView {
  /** How many rounds each seat has won. */
  readonly wins: readonly number[];
  /** How many cards are left in the deck. */
  readonly cardsLeft: number;
  /** Each seat's hand in the last round. Empty before the first deal. */
  readonly hands: readonly HandView[];
  /** Who won each round so far, or null for a tie. */
  readonly roundWinners: readonly (Seat | null)[];
  readonly options: HighCardOptions;
}

export type HighCardHappening =
  | DecksShown
  | { type: "dealt"; round: number; cards: number; cardsLeft: number }
  | ({ type: "hand"; seat: Seat } & HandView)
  | { type: "round-won"; seat: Seat; card: string }
  | { type: "tie"; card: string };

export interface HighCard {
  phase: StateValueFrom<typeof machine>;
  context: Contest;
  event: { type: "deal" };
  givenOptions: Partial<HighCardOptions>;
  options: HighCardOptions;
  move: "deal";
  view: HighCardView;
  happening: HighCardHappening;
}
