import type { GameTypes, Seat, Words } from "../definition/types.ts";
import type { Microstep } from "./actor.ts";

/** All that happened in a move, whoever saw it. */
export function happeningsIn<T extends GameTypes>(
  words: Words<T>,
  steps: readonly Microstep<T>[],
): T["happening"][] {
  return steps.flatMap((step) =>
    step.transition.updates.flatMap((update) => words.happenings[update]?.(step) ?? []),
  );
}

/** Those that `seat` saw, or a spectator for null. */
export function seenBy<Happening extends GameTypes["happening"]>(
  seat: Seat | null,
  happenings: readonly Happening[],
): Happening[] {
  return happenings.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === seat);
}
