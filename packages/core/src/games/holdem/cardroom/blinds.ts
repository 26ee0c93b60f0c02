import type { Seat } from "../../../authoring.ts";
import { isDealtIn, placeAfter, placeBefore, placeOf, type Cardroom } from "./cardroom.ts";
import { MOST_CHIPS, type HoldemOptions } from "./options.ts";

/** Places the button and the blinds for a new hand, once it is known who is dealt in. */
export function moveButton(room: Cardroom): void {
  if (room.hand > 1 && room.options.button === "dead") {
    moveBigBlind(room);
    return;
  }
  const isOnAPlayer = room.hand === 1 && isDealtIn(placeOf(room, room.button));
  if (!isOnAPlayer) room.button = (room.hand === 1 ? playerBefore : playerAfter)(room, room.button);
  const next = playerAfter(room, room.button);
  const isHeadsUp = playerAfter(room, next) === room.button;
  room.smallBlind = isHeadsUp ? room.button : next;
  room.bigBlind = playerAfter(room, room.smallBlind);
}

/** The big blind goes to the next player. The small blind and the button follow it, even to a seat that isn't dealt in. */
function moveBigBlind(room: Cardroom): void {
  const { smallBlind: lastSmall, bigBlind: lastBig } = room;
  room.bigBlind = playerAfter(room, lastBig);
  const next = playerAfter(room, room.bigBlind);
  if (playerAfter(room, next) === room.bigBlind) {
    room.button = room.smallBlind = next;
    return;
  }
  room.smallBlind = lastBig;
  // Someone who has sat down between the last two blinds takes the button, so that nobody acts before the blinds.
  let button = placeBefore(room, lastBig);
  while (button.seat !== lastSmall && !isDealtIn(button)) button = placeBefore(room, button.seat);
  room.button = button.seat;
}

function playerAfter(room: Cardroom, seat: Seat): Seat {
  const place = placeAfter(room, seat);
  return isDealtIn(place) ? place.seat : playerAfter(room, place.seat);
}

function playerBefore(room: Cardroom, seat: Seat): Seat {
  const place = placeBefore(room, seat);
  return isDealtIn(place) ? place.seat : playerBefore(room, place.seat);
}

/** How many times the first hand's blinds and antes those of `hand` are. They stop short of the most chips there can be. */
export function scaleAt({ doubleEvery, blinds, antes }: HoldemOptions, hand: number): number {
  if (doubleEvery === 0) return 1;
  const mostDoublings = Math.floor(Math.log2(MOST_CHIPS / Math.max(1, ...blinds, ...antes)));
  return 2 ** Math.min(Math.floor((Math.max(1, hand) - 1) / doubleEvery), mostDoublings);
}

/** The next hand with higher blinds, or null if the game has none. */
export function nextDoubling({ options, hand }: Cardroom): number | null {
  if (options.doubleEvery === 0) return null;
  const next = Math.ceil(Math.max(1, hand) / options.doubleEvery) * options.doubleEvery + 1;
  return next <= options.hands && scaleAt(options, next) > scaleAt(options, hand) ? next : null;
}
