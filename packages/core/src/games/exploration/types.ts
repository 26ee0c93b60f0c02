import type { StateValueFrom } from "xstate";
import type { GivenOptionsOf } from "../../authoring.ts";
import type { CaseView } from "./cases/index.ts";
import type { Expedition } from "./expedition.ts";
import type { machine } from "./machine.ts";
import type { ExplorationEvent, ExplorationMove } from "./notation.ts";
import type { ExplorationOptions, explorationOptions } from "./options.ts";
import type { DirectionName } from "./pieces/direction.ts";
import type { Landing } from "./pieces/stone.ts";
import type { ExplorationView } from "./view.ts";

/** A place by its name ("c4", "start", "exit" or "border"), and what was found there. */
export interface Sighting {
  readonly place: string;
  readonly square: CaseView;
}

export type ExplorationHappening =
  | { type: "set-out"; rows: number; columns: number; stones: number }
  | ({ type: "blocked"; direction: DirectionName } & Sighting)
  /** The square is as it was before the step. */
  | ({ type: "stepped"; direction: DirectionName } & Sighting)
  /** The path has every place that the stone reached, with each passage followed by its destination. */
  | { type: "thrown"; direction: DirectionName; path: string[] }
  | { type: "stone-passed"; from: string; to: string }
  /** The square is as the stone left it. */
  | ({ type: "stone-landed"; landing: Landing } & Sighting);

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
