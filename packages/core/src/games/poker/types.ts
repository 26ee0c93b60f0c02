import type { StateValueFrom } from "xstate";
import type { DecksShown, Ranking } from "../../authoring.ts";
import type { Dealing, machine } from "./machine.ts";
import type { PokerOptions } from "./options.ts";

export interface PokerView {
  /** How many cards are left in the deck. */
  readonly cardsLeft: number;
  /** The hands dealt so far, oldest first. */
  readonly hands: readonly Ranking[];
  readonly options: PokerOptions;
}

export type PokerHappening =
  | DecksShown
  | { type: "dealt"; number: number; cards: readonly string[] }
  | { type: "ranked"; ranking: Ranking }
  | { type: "cards-left"; cardsLeft: number };

export interface Poker {
  phase: StateValueFrom<typeof machine>;
  context: Dealing;
  event: { type: "deal" };
  givenOptions: Partial<PokerOptions>;
  options: PokerOptions;
  move: "deal";
  view: PokerView;
  happening: PokerHappening;
}
