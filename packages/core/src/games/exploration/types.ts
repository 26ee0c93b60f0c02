import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf } from "../../engine/option-set.ts";
import type { Expedition } from "./expedition.ts";
import type { ExplorationHappening } from "./happenings.ts";
import type { machine } from "./machine.ts";
import type { ExplorationEvent, ExplorationMove } from "./notation.ts";
import type { explorationOptions, ExplorationOptions } from "./options.ts";
import type { ExplorationView } from "./view.ts";

export interface Exploration {
  phase: StateValueFrom<typeof machine>;
  context: Expedition;
  event: ExplorationEvent;
  givenOptions: GivenOptionsOf<typeof explorationOptions>;
  options: ExplorationOptions;
  move: ExplorationMove;
  view: ExplorationView;
  happening: ExplorationHappening;
}
