import { at, type Seat } from "../../../authoring.ts";
import { pay, placeBefore, streetOf, type Action, type Cardroom, type Place } from "./cardroom.ts";
import { minBetOf } from "./options.ts";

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
  return hasRivalAbove(room.places, place, price)
    ? { min: Math.min(price + leastRaise, allIn), max: allIn }
    : null;
}

/** Sets the price of a new street, and gives the turn to the first seat after `last`. */
export function openBetting(room: Cardroom, price: number, last: Seat): void {
  room.price = price;
  room.leastRaise = minBetOf(room.options) * room.scale;
  room.toMove = nextToAct(room, last);
}

export function fold(room: Cardroom): void {
  mover(room).status = "folded";
  act(room, "fold", 0);
}

/** Folds a hand, whoever is to move. That seat keeps the turn, if it still has anything to decide. */
export function foldSeat(room: Cardroom, place: Place): void {
  const { seat, bet } = place;
  if (seat === room.toMove) {
    fold(room);
    return;
  }
  place.status = "folded";
  room.history.push({
    seat,
    street: streetOf(room),
    kind: "fold",
    paid: 0,
    bet,
    isAllIn: false,
    isOutOfTurn: true,
  });
  room.toMove = nextToAct(room, placeBefore(room, mover(room).seat).seat);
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

function mover({ places, toMove }: Cardroom): Place {
  return places[toMove ?? -1] ?? at(places, -1);
}

function act(room: Cardroom, kind: Action["kind"], paid: number): void {
  const place = mover(room);
  const { seat } = place;
  place.bet += pay(room, place, paid);
  place.hasActed = true;
  room.history.push({ seat, street: streetOf(room), kind, paid, bet: place.bet, isAllIn: place.chips === 0 });
  room.toMove = nextToAct(room, seat);
}

// Every move runs these three, so their loops are counted ones, which are small enough for V8 to inline.

/** Null if the street is over. */
function nextToAct({ places, price }: Cardroom, last: Seat): Seat | null {
  for (let seat = last, left = places.length; left > 0; left--) {
    if (++seat === places.length) seat = 0;
    const place = places[seat];
    if (place?.status === "in" && place.chips > 0 && (place.bet < price || !place.hasActed))
      return hasAChoice(places, place) ? seat : null;
  }
  return null;
}

/** With nobody left to bet against, a seat is asked only to match what is really there. */
function hasAChoice(places: readonly Place[], place: Place): boolean {
  for (let seat = 0; seat < places.length; seat++) {
    const rival = places[seat];
    if (seat !== place.seat && rival?.status === "in" && (rival.chips > 0 || rival.bet > place.bet))
      return true;
  }
  return false;
}

/** Whether another hand has put in, or could put in, more than `total` on this street. */
function hasRivalAbove(places: readonly Place[], place: Place, total: number): boolean {
  for (let seat = 0; seat < places.length; seat++) {
    const rival = places[seat];
    if (seat !== place.seat && rival?.status === "in" && rival.bet + rival.chips > total) return true;
  }
  return false;
}
