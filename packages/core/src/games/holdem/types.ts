import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf, Ranking, Seat, SeatChange } from "../../authoring.ts";
import type { Action, Cardroom, Street } from "./cardroom/cardroom.ts";
import type { HoldemOptions, holdemOptions } from "./cardroom/options.ts";
import type { machine } from "./machine.ts";
import type { HoldemEvent, HoldemMove } from "./notation.ts";
import type { HoldemView, PotView } from "./view.ts";

export type HoldemHappening =
  /** `isDead` is there if the button is on a seat that isn't dealt in. */
  | { type: "hand-begun"; hand: number; button: Seat; isDead?: true }
  | { type: "doubled"; blinds: number[] }
  | { type: "antes"; seats: Seat[]; chips: number }
  | {
      type: "posted";
      seat: Seat;
      kind: "ante" | "small-blind" | "big-blind" | "straddle" | "post";
      chips: number;
      isAllIn: boolean;
    }
  | { type: "dealt"; onlyFor: Seat; cards: string[] }
  | ({ type: "acted" } & Action)
  | { type: "returned"; seat: Seat; chips: number }
  | { type: "street"; street: Exclude<Street, "preflop">; cards: string[]; pot: number }
  | { type: "shown"; seat: Seat; cards: string[]; ranking: Ranking | null }
  /** `number` is 0 for the main pot, and `of` is how many pots there are. */
  | ({ type: "awarded"; number: number; of: number } & PotView)
  | { type: "out"; seat: Seat }
  /** `chips` is the seat's first stack, which is what a newcomer or a rebuy brings. */
  | { type: "seat-changed"; seat: Seat; change: SeatChange; chips: number }
  | { type: "last-hand" };

export interface Holdem {
  phase: StateValueFrom<typeof machine>;
  context: Cardroom;
  event: HoldemEvent;
  givenOptions: GivenOptionsOf<typeof holdemOptions>;
  options: HoldemOptions;
  move: HoldemMove;
  view: HoldemView;
  happening: HoldemHappening;
}
