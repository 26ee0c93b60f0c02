import type { AmountRange } from "../../authoring.ts";
import type { HoldemView } from "./view.ts";

/** A view gives amounts as they are shown, which may have decimals. Moves are in whole chips. */
export function inChips({ options }: HoldemView, shown: number): number {
  return Math.round(shown * 10 ** options.decimals);
}

/** The total, in chips, that raises by a share of the pot as it would stand after a call. It may not be legal. */
export function totalForShare(view: HoldemView, shareOfPot: number): number {
  return inChips(view, view.price) + Math.floor(shareOfPot * inChips(view, view.pot + view.toCall));
}

export function nearestIn({ min, max }: Omit<AmountRange, "move">, total: number): number {
  return Math.max(min, Math.min(total, max));
}
