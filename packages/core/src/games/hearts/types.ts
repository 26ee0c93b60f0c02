import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf, Seat } from "../../authoring.ts";
import type { machine } from "./machine.ts";
import type { HeartsEvent } from "./notation.ts";
import type { HeartsOptions, heartsOptions } from "./options.ts";
import type { PassDirection } from "./passing.ts";
import type { Table } from "./table.ts";
import type { HeartsView } from "./view.ts";

export type HeartsHappening =
  | { type: "hand-begun"; hand: number; direction: PassDirection | null }
  | { type: "passed"; seat: Seat }
  | { type: "received"; onlyFor: Seat; from: Seat; cards: string[] }
  | { type: "played"; seat: Seat; card: string; isLead: boolean }
  | { type: "hearts-broken" }
  | { type: "trick-taken"; seat: Seat; points: number }
  | { type: "moon"; seat: Seat }
  /** Both are by seat: what this hand added, and the totals with it. */
  | { type: "scored"; added: number[]; points: number[] };

export interface Hearts {
  phase: StateValueFrom<typeof machine>;
  context: Table;
  event: HeartsEvent;
  givenOptions: GivenOptionsOf<typeof heartsOptions>;
  options: HeartsOptions;
  move: string;
  view: HeartsView;
  happening: HeartsHappening;
}
