import { at, type Seat } from "../../../authoring.ts";
import { isIn, isMidHand, placeOf, type Cardroom, type Place } from "./cardroom.ts";
import type { Player } from "./position.ts";

// Who is at the table, and what each has bought. A place holds one player's chips at a time, so a newcomer to a seat that is
// still in a hand waits with theirs in the list of players.

/** Whoever has the seat now. */
export function holderOf({ players }: Cardroom, seat: Seat): Player | undefined {
  const player = players.findLast((one) => one.seat === seat);
  return player?.status === "left" ? undefined : player;
}

/** A player's chips, as if a hand in progress had not begun. */
export function chipsOf(room: Cardroom, player: Player): number {
  const place = placeOf(room, player.seat);
  if (room.players[place.owner] !== player) return player.chips;
  return isMidHand(room) ? place.chipsAtDeal : place.chips;
}

export function changeHolder(room: Cardroom, seat: Seat, change: Partial<Player>): void {
  const holder = holderOf(room, seat);
  room.players = room.players.map((player) => (player === holder ? { ...player, ...change } : player));
}

/** Gives a place to the last player who came to it. Whoever had it takes their chips away. */
export function seatNewcomer(room: Cardroom, place: Place): void {
  const { players } = room;
  const latest = players.findLastIndex(({ seat }) => seat === place.seat);
  if (latest === place.owner) return;
  room.players = players.map((one, index) => (index === place.owner ? { ...one, chips: place.chips } : one));
  place.owner = latest;
  setChips(place, at(players, latest).chips);
}

/** What the place won or lost in its last hand stays as it was. */
function setChips(place: Place, chips: number): void {
  place.chipsAtDeal += chips - place.chips;
  place.chips = chips;
}

/** Whether the next hand would deal to this player. */
export function isReady(room: Cardroom, player: Player): boolean {
  return player.status === "playing" && chipsOf(room, player) > 0;
}

/** Whether a player can still win: one who hasn't left, and has chips or may buy them. */
export function isContender(room: Cardroom, player: Player): boolean {
  return player.status !== "left" && (player.rebuysLeft > 0 || chipsOf(room, player) > 0);
}

export function areTwo(room: Cardroom, test: (room: Cardroom, player: Player) => boolean): boolean {
  let count = 0;
  for (const player of room.players) if (test(room, player) && ++count > 1) return true;
  return false;
}

export function isInHand(room: Cardroom, seat: Seat): boolean {
  return isMidHand(room) && isIn(placeOf(room, seat));
}

export function mayRebuy(room: Cardroom, seat: Seat): boolean {
  const holder = holderOf(room, seat);
  return holder !== undefined && holder.rebuysLeft > 0 && chipsOf(room, holder) === 0;
}

/** The first seat that must say whether it rebuys before the next hand. */
export function askedToRebuy(room: Cardroom): Seat | null {
  if (room.options.rebuys === 0 || room.isOpen) return null;
  return room.places.find(({ seat }) => mayRebuy(room, seat))?.seat ?? null;
}

export function rebuy(room: Cardroom, seat: Seat): void {
  const place = placeOf(room, seat);
  const { boughtIn, rebuysLeft } = at(room.players, place.owner);
  const stack = at(room.options.stacks, seat);
  changeHolder(room, seat, { boughtIn: boughtIn + stack, rebuysLeft: rebuysLeft - 1 });
  setChips(place, stack);
}

export function decline(room: Cardroom, seat: Seat): void {
  changeHolder(room, seat, { rebuysLeft: 0 });
}
