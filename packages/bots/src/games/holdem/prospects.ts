// How a seat stands in a hand, as `shark` and the critic reckon it.

import { at, type HoldemView, type Random, type Seat } from "@parlour/core";
import { equityAgainst } from "./equity.ts";
import { indexesOf } from "./moves.ts";
import { rangeOf } from "./ranges.ts";

export function rivalsOf({ inHand }: HoldemView, seat: Seat): Seat[] {
  return inHand.flatMap((isIn, other) => (isIn && other !== seat ? other : []));
}

export function isUnraised({ history, street }: HoldemView): boolean {
  return !history.some((action) => action.street === street && action.move.startsWith("raise"));
}

/** The seat's share of the pot against the ranges that the betting suggests. `edge` is what that comes to against each rival alone. */
export function chancesOf(
  view: HoldemView,
  seat: Seat,
  random: Random,
  deals?: number,
): { equity: number; edge: number } {
  const [hole, board, rivals] = [indexesOf(view.hole[seat]), indexesOf(view.board), rivalsOf(view, seat)];
  // Before the flop, most of those who have yet to act will fold.
  const keen = rivals.filter(
    (rival) => view.allIn[rival] === true || view.history.some((action) => action.seat === rival),
  );
  const ranges = (keen.length > 0 ? keen : rivals).map((rival) => rangeOf(rival, view, hole, board));
  const equity = equityAgainst(ranges, hole, board, random, deals);
  return { equity, edge: equity ** (1 / ranges.length) };
}

/** Whether a call would be the seat's last payment in this hand. */
export function isLastBet(view: HoldemView, seat: Seat, rivals: readonly Seat[]): boolean {
  return (
    view.street === "river" || view.toCall === view.stacks[seat] || rivals.every((rival) => view.allIn[rival])
  );
}

/** The pot after a call, without whatever part of the bets this seat is too short to match. */
export function winnable({ pot, toCall, bets }: HoldemView, seat: Seat): number {
  const matched = at(bets, seat) + toCall;
  return bets.reduce((left, bet) => left - Math.max(0, bet - matched), pot + toCall);
}

/** On the streets after the flop is dealt. */
export function actsLast({ button, stacks }: HoldemView, seat: Seat, rivals: readonly Seat[]): boolean {
  const turnOf = (who: Seat): number => (who - button - 1 + stacks.length) % stacks.length;
  return rivals.every((rival) => turnOf(rival) < turnOf(seat));
}
