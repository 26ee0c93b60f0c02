import type { Seat } from "../../../engine/definition/types.ts";
import { pay, placeAfter, placeOf, streetOf, type Action, type Cardroom, type Place } from "./cardroom.ts";
import { bigBlindOf } from "./options.ts";

/** The totals on this street that a raise may make. */
export interface RaiseRange {
  readonly min: number;
  readonly max: number;
}

/** What a call would cost the seat to move, so at most its stack. */
export function toCall(room: Cardroom): number {
  if (room.toMove === null) return 0;
  const { bet, chips } = mover(room);
  return Math.min(room.price - bet, chips);
}

/** Null if the seat to move may not raise. */
export function raiseRange(room: Cardroom): RaiseRange | null {
  if (room.toMove === null) return null;
  const { price, leastRaise } = room;
  const place = mover(room);
  const allIn = place.bet + place.chips;
  // A seat that has acted matched the price of the time, so what it owes is how far that has gone up since.
  if (allIn <= price || (place.hasActed && price - place.bet < leastRaise)) return null;
  return hasRivalAbove(room, place, price) ? { min: Math.min(price + leastRaise, allIn), max: allIn } : null;
}

/** Sets the price of a new street, and gives the turn to the first seat after `last`. */
export function openBetting(room: Cardroom, price: number, last: Seat): void {
  room.price = price;
  room.leastRaise = bigBlindOf(room.options);
  room.toMove = nextToAct(room, last);
}

export function fold(room: Cardroom): void {
  mover(room).status = "folded";
  act(room, "fold", 0);
}

export function check(room: Cardroom): void {
  act(room, "check", 0);
}

export function call(room: Cardroom): void {
  act(room, "call", toCall(room));
}

export function raiseTo(room: Cardroom, total: number): void {
  const kind = room.price === 0 ? "bet" : "raise";
  room.leastRaise = Math.max(room.leastRaise, total - room.price);
  room.price = total;
  act(room, kind, total - mover(room).bet);
}

function mover(room: Cardroom): Place {
  return placeOf(room, room.toMove);
}

function act(room: Cardroom, kind: Action["kind"], paid: number): void {
  const place = mover(room);
  const { seat } = place;
  place.bet += pay(room, place, paid);
  place.hasActed = true;
  room.history.push({ seat, street: streetOf(room), kind, paid, bet: place.bet, isAllIn: place.chips === 0 });
  room.toMove = nextToAct(room, seat);
}

/** Null if the street is over. */
function nextToAct(room: Cardroom, last: Seat): Seat | null {
  for (let seat = last, left = room.places.length; left > 0; left--) {
    const place = placeAfter(room, seat);
    seat = place.seat;
    if (place.status === "in" && place.chips > 0 && (place.bet < room.price || !place.hasActed))
      return hasAChoice(room, place) ? seat : null;
  }
  return null;
}

/** With nobody left to bet against, a seat is asked only to match what is really there. */
function hasAChoice({ places }: Cardroom, place: Place): boolean {
  for (const rival of places) {
    if (rival !== place && rival.status === "in" && (rival.chips > 0 || rival.bet > place.bet)) return true;
  }
  return false;
}

/** Whether another hand has put in, or could put in, more than `total` on this street. */
function hasRivalAbove({ places }: Cardroom, place: Place, total: number): boolean {
  for (const rival of places) {
    if (rival !== place && rival.status === "in" && rival.bet + rival.chips > total) return true;
  }
  return false;
}
