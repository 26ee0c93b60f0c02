import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf } from "../../engine/option-set.ts";
import type { WarHappening } from "./happenings.ts";
import type { machine } from "./machine.ts";
import type { WarEvent, WarMove } from "./notation.ts";
import type { warOptions, WarOptions } from "./options.ts";
import type { Table } from "./table.ts";
import type { WarView } from "./view.ts";

export interface War {
  phase: StateValueFrom<typeof machine>;
  context: Table;
  event: WarEvent;
  givenOptions: GivenOptionsOf<typeof warOptions>;
  options: WarOptions;
  move: WarMove;
  view: WarView;
  happening: WarHappening;
}
