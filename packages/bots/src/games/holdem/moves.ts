import { parseCard, UNKNOWN, type Holdem } from "@parlour/core";
import { nearestIn, totalForShare } from "@parlour/core/holdem";
import type { Turn } from "../../authoring.ts";

export type HoldemTurn = Turn<Holdem>;
export type Move = Holdem["move"];

export function checkOrCall({ view }: HoldemTurn): Move {
  return view.toCall > 0 ? "call" : "check";
}

export function checkOrFold({ view }: HoldemTurn): Move {
  return view.toCall > 0 ? "fold" : "check";
}

/** The legal raise nearest to a share of the pot, as it would stand after a call. With none, a check or a call. */
export function raiseBy(turn: HoldemTurn, shareOfPot: number): Move {
  const { view, amount } = turn;
  if (!amount) return checkOrCall(turn);
  return `raise ${nearestIn(amount, totalForShare(view, shareOfPot))}`;
}

/** Each card's `index`. A card that nobody knows is left out. */
export function indexesOf(codes: readonly string[] | null | undefined): number[] {
  return (codes ?? []).filter((code) => code !== UNKNOWN).map((code) => parseCard(code).index);
}
