import { at } from "../../authoring.ts";
import type { HoldemMove } from "./notation.ts";
import { inChips } from "./sizing.ts";
import { isTableMove } from "./table-moves.ts";
import type { HoldemView } from "./view.ts";

type Cause =
  | "misfit"
  | "rebuy-first"
  | "no-rebuy"
  | "too-few"
  | "no-hand"
  | "mid-hand"
  | "bet-to-answer"
  | "nothing-to-call"
  | "only-all-in"
  | "out-of-range"
  | "no-chips"
  | "not-reopened"
  | "no-answer";

/** What stands in the way of a move that isn't legal, for each language to word. */
export function whyRefused(
  { phase, toMove, toCall, raise, stacks, bets, price, inHand }: HoldemView,
  move: HoldemMove,
): Cause {
  if (phase === "rebuying") return "rebuy-first";
  if (isTableMove(move)) return "misfit";
  if (move === "rebuy" || move === "decline") return "no-rebuy";
  if (toMove === null) return move === "deal" ? "too-few" : "no-hand";
  if (move === "deal") return "mid-hand";
  if (move === "check") return "bet-to-answer";
  if (move === "call") return "nothing-to-call";
  if (raise) return raise.min === raise.max ? "only-all-in" : "out-of-range";
  if (toCall === stacks[toMove]) return "no-chips";
  const couldAnswer = stacks.some(
    (stack, seat) => seat !== toMove && inHand[seat] && stack + at(bets, seat) > price,
  );
  return couldAnswer ? "not-reopened" : "no-answer";
}

/** The totals that a raise may have, in the chips that it is typed in. */
export function raiseInChips(view: HoldemView): { min: number; max: number } {
  return { min: inChips(view, view.raise?.min ?? 0), max: inChips(view, view.raise?.max ?? 0) };
}
