import type { Transition } from "@parlour/core";
import type { Arrow, ChartState } from "@parlour/core/internal";

/** The arrows that a move followed, each once. Only the first step answers the move's event. */
export function arrowsAlong(
  states: readonly ChartState[],
  event: string,
  path: readonly Transition[],
): Arrow[] {
  const arrows = states.flatMap((state) => state.arrows);
  const followed = path.flatMap(
    ({ from, guard }, step) =>
      arrows.find(
        (arrow) =>
          arrow.from === from && arrow.guard === guard && arrow.event === (step === 0 ? event : null),
      ) ?? [],
  );
  return [...new Set(followed)];
}
