import { at, type Seat, type SeatChange } from "../../../authoring.ts";
import { foldSeat } from "./betting.ts";
import { isDealtIn, isMidHand, placeOf, type Cardroom } from "./cardroom.ts";
import { FEWEST_PLAYERS } from "./options.ts";
import { changeHolder, decline, holderOf, isInHand, mayRebuy, rebuy, seatNewcomer } from "./players.ts";
import { MOST_ARRIVALS } from "./position.ts";

/** A change that the table makes, out of turn. */
export type TableChange =
  | { readonly change: SeatChange; readonly seat: Seat }
  | { readonly change: "open"; readonly seats: readonly Seat[] }
  | { readonly change: "end" };

interface Rule {
  fits(room: Cardroom, seat: Seat): boolean;
  make(room: Cardroom, seat: Seat): void;
}

const isTaken: Rule["fits"] = (room, seat) => holderOf(room, seat) !== undefined;

const RULES: Record<SeatChange, Rule> = {
  join: { fits: (room, seat) => !isTaken(room, seat) && room.players.length < MOST_ARRIVALS, make: join },
  leave: {
    fits: isTaken,
    make(room, seat) {
      giveUpHand(room, seat);
      changeHolder(room, seat, { status: "left" });
    },
  },
  "sit-out": fromStatusTo("playing", "sitting-out"),
  "sit-in": fromStatusTo("sitting-out", "playing"),
  rebuy: { fits: mayRebuy, make: rebuy },
  decline: { fits: mayRebuy, make: decline },
  "hand-over": { fits: isTaken, make: giveUpHand },
};

export function fits(room: Cardroom, asked: TableChange): boolean {
  const seatCount = room.places.length;
  if (asked.change === "end") return !room.isEnding;
  if (asked.change !== "open") return asked.seat < seatCount && RULES[asked.change].fits(room, asked.seat);
  const isUntouched = room.hand === 0 && !room.isOpen && room.players.length === seatCount;
  return isUntouched && asked.seats.length >= FEWEST_PLAYERS && asked.seats.every((seat) => seat < seatCount);
}

export function changeTable(room: Cardroom, asked: TableChange): void {
  if (asked.change === "end") room.isEnding = true;
  else if (asked.change === "open") open(room, asked.seats);
  else RULES[asked.change].make(room, asked.seat);
}

/** Empties every seat but these. */
function open(room: Cardroom, seats: readonly Seat[]): void {
  room.isOpen = true;
  room.players = room.players.filter(({ seat }) => seats.includes(seat));
  for (const place of room.places) {
    place.owner = room.players.findIndex(({ seat }) => seat === place.seat);
    if (place.owner < 0) place.chips = place.chipsAtDeal = 0;
  }
}

function join(room: Cardroom, seat: Seat): void {
  const { stacks, rebuys: rebuysLeft } = room.options;
  const [place, chips] = [placeOf(room, seat), at(stacks, seat)];
  room.players = [...room.players, { seat, status: "playing", boughtIn: chips, rebuysLeft, chips }];
  if (!isMidHand(room) || !isDealtIn(place)) seatNewcomer(room, place);
}

/** A hand that is all in has nothing left to decide, so it plays on for whoever it was dealt to. */
function giveUpHand(room: Cardroom, seat: Seat): void {
  const place = placeOf(room, seat);
  place.isHidden = true;
  if (isInHand(room, seat) && place.chips > 0) foldSeat(room, place);
}

function fromStatusTo(from: "playing" | "sitting-out", status: "playing" | "sitting-out"): Rule {
  return {
    fits: (room, seat) => holderOf(room, seat)?.status === from,
    make(room, seat) {
      changeHolder(room, seat, { status });
    },
  };
}
