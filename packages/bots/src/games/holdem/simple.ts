import type { Holdem } from "@parlour/core";
import type { Strategy } from "../../authoring.ts";
import { checkOrCall, checkOrFold, indexesOf, raiseBy } from "./moves.ts";
import { strengthOf } from "./strength.ts";

export const caller: Strategy<Holdem> = { name: "caller", game: "holdem", choose: checkOrCall };

/** Raises the pot whenever it may. */
export const raiser: Strategy<Holdem> = {
  name: "raiser",
  game: "holdem",
  choose: (turn) => raiseBy(turn, 1),
};

/** The share of other holdings that `tight` must beat to do each thing. */
const STANDARDS = {
  preflop: { callCheaply: 0.75, bet: 0.8, call: 0.92, raise: 0.97 },
  later: { callCheaply: 0.65, bet: 0.8, call: 0.85, raise: 0.96 },
};

/** Plays good cards by a fixed rule, and never bluffs. */
export const tight: Strategy<Holdem> = {
  name: "tight",
  game: "holdem",
  choose(turn) {
    const { view, seat } = turn;
    const strength = strengthOf(indexesOf(view.hole[seat]), indexesOf(view.board));
    const needs = view.street === "preflop" ? STANDARDS.preflop : STANDARDS.later;
    const isFirstIn = !view.history.some(
      ({ street, move }) => street === view.street && move.startsWith("raise"),
    );
    if (strength >= (isFirstIn ? needs.bet : needs.raise)) return raiseBy(turn, 0.75);
    const isCheap = view.toCall <= 0.4 * view.pot;
    return strength >= (isCheap ? needs.callCheaply : needs.call) ? checkOrCall(turn) : checkOrFold(turn);
  },
};
