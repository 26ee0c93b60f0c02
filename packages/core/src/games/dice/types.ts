import type { StateValueFrom } from "xstate";
import type { DieFace, Seat } from "../../authoring.ts";
import type { Duel } from "./duel.ts";
import type { machine } from "./machine.ts";
import type { DiceOptions } from "./options.ts";

/** Every seat sees the same. */
export interface DiceView {
  /** Each seat's counter. The first to reach 0 wins. */
  readonly counters: readonly number[];
  /** Each seat's die, or null before the first roll. */
  readonly dice: readonly (DieFace | null)[];
  /** How many rounds have been played. */
  readonly rounds: number;
  /** The seat that won the last round. Null before the first round, and after a tie. */
  readonly roundWinner: Seat | null;
  readonly options: DiceOptions;
}

export type DiceHappening =
  | { type: "welcome"; counter: number }
  | { type: "rolled"; round: number; dice: (DieFace | null)[] }
  | { type: "round-won"; seat: Seat }
  | { type: "tie" }
  | { type: "counters"; counters: number[] };

export interface Dice {
  phase: StateValueFrom<typeof machine>;
  context: Duel;
  event: { type: "roll" };
  givenOptions: Partial<DiceOptions>;
  options: DiceOptions;
  move: "roll";
  view: DiceView;
  happening: DiceHappening;
}
