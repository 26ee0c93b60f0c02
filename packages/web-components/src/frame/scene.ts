import type { GameTypes, NameOf, Outcome, Seat, Story } from "@parlour/core";

/** All that a game's element draws from. It holds no secret. */
export interface Scene<T extends GameTypes> {
  readonly view: T["view"];
  /** The moves that a person may play now: none on a bot's turn, or at the end. */
  readonly moves: readonly T["move"][];
  /** The move that a hint has just suggested. */
  readonly hinted: T["move"] | null;
  readonly toMove: Seat | null;
  readonly outcome: Outcome | null;
  /** The match's points, by seat. */
  readonly scores: readonly number[];
  readonly opening: Story<T>;
  readonly nameOf: NameOf;
}
