import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf, Seat } from "../../authoring.ts";
import type { Battlefield } from "./field/battlefield.ts";
import type { warOptions, WarOptions } from "./field/options.ts";
import type { machine } from "./machine.ts";
import type { CollectOrder, WarEvent, WarMove } from "./notation.ts";
import type { WarView } from "./view.ts";

export interface Showing {
  readonly seat: Seat;
  readonly card: string;
}

export type WarHappening =
  | { type: "dealt"; cardCounts: number[]; spoils: number }
  | { type: "turned-up"; battle: number; showing: Showing[] }
  | ({ type: "war-cards"; faceDown: number } & Showing)
  | ({ type: "card-stands" } & Showing)
  | { type: "war"; contenders: Seat[]; tied: Showing[]; twos: Seat[] }
  | ({ type: "won" } & Showing)
  | { type: "spy"; seat: Seat }
  | { type: "spies-meet"; seats: Seat[] }
  | { type: "only-jokers" }
  | { type: "collected"; seat: Seat; cards: number; spoils: number; order: CollectOrder | null }
  | { type: "taken-back" }
  | { type: "abandoned"; cards: number }
  | { type: "out"; seat: Seat };

export interface War {
  phase: StateValueFrom<typeof machine>;
  context: Battlefield;
  event: WarEvent;
  givenOptions: GivenOptionsOf<typeof warOptions>;
  options: WarOptions;
  move: WarMove;
  view: WarView;
  happening: WarHappening;
}
