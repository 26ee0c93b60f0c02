import { HUMAN, type Seat } from "@parlour/core";
import { isKeptPrivate } from "./downloads.ts";
import type { Leaving, OnlinePermissions } from "./messages.ts";
import { isGone, type Person } from "./players.ts";
import type { TableModel } from "./table-model.ts";

// What fits the moment. Requests are judged by these, and a state offers the same. `present` are the seats with a socket open.

/** The seat that a newcomer would get. A game without `seating` can't be joined, but gives way once everyone has left it. */
export function seatForNewcomer({ inPlay, players, game }: TableModel): Seat | undefined {
  const { freeSeats } = players;
  if (!inPlay) return freeSeats[0];
  if (!game.rules.seating) return players.host ? undefined : freeSeats[0];
  // Someone who left all in is still playing for the pot, under their own name.
  return freeSeats.find(
    (seat) =>
      inPlay.allows("leave", seat) || (inPlay.allows("join", seat) && !inPlay.statusOf(seat)?.isInRound),
  );
}

/** Whether there are enough for the host to begin. */
export function hasEnough({ game, plan, players }: TableModel): boolean {
  return plan.seats.length - players.freeSeats.length >= (game.rules.seating?.fewest ?? 1);
}

/**
 * How many more must sit down before a game begins by itself. The first needs every seat. A rematch doesn't wait for those
 * that may stay empty, or that a bot took last time.
 */
export function seatsToFill({ current, inPlay, game, plan, players }: TableModel): number {
  const { freeSeats } = players;
  const { seating } = game.rules;
  if (inPlay) return 0;
  if (!current) return freeSeats.length;
  if (seating) return Math.max(0, seating.fewest - (plan.seats.length - freeSeats.length));
  return freeSeats.filter((seat) => current.session.setup.seats[seat] === HUMAN).length;
}

/** With a clock, an offer lapses when its maker goes away. */
export function wantsRematch({ plan }: TableModel, person: Person, present: readonly Seat[]): boolean {
  return person.wantsRematch && !(plan.turnSeconds !== null && isGone(person, present));
}

/** Whether a game should begin now by itself. Of those who have gone, it takes only one whose offer of a rematch stands. */
export function isReadyToBegin(table: TableModel, present: readonly Seat[]): boolean {
  const { inPlay, current, players } = table;
  if (inPlay || !players.host || seatsToFill(table) > 0) return false;
  return players.all.every((person) => {
    if (current && !wantsRematch(table, person, present)) return false;
    return person.part !== null || !isGone(person, present);
  });
}

export function whatLeavingDoes({ inPlay, game, plan }: TableModel): Leaving {
  if (!inPlay) return "frees-seat";
  if (game.rules.seating) return "keeps-result";
  return plan.seats.length > 2 ? "bot-plays" : "forfeits";
}

export function mayComeBack({ inPlay }: TableModel, { seat, hasMissedTurn, standIn }: Person): boolean {
  return inPlay !== null && (hasMissedTurn || standIn === "absent" || inPlay.allows("sit-in", seat));
}

export function permissionsOf(
  table: TableModel,
  person: Person | undefined,
  present: readonly Seat[],
): OnlinePermissions {
  if (!person) return seatForNewcomer(table) === undefined ? {} : { sit: true };
  const { inPlay, current, players, game } = table;
  const { seat, part, earlierGames } = person;
  const can: { -readonly [Name in keyof OnlinePermissions]: OnlinePermissions[Name] } = {
    leave: true,
    moveSeat: true,
  };
  if (current) {
    can.play = true;
    const isRefused =
      earlierGames.some((played) => isKeptPrivate(game, played, () => played.record)) ||
      (!inPlay && isKeptPrivate(game, current, () => current.session.record));
    if (!isRefused)
      can.download =
        earlierGames.length > 0 || (part !== null && (!inPlay || game.rules.recordsFor !== undefined));
    if (!inPlay && !wantsRematch(table, person, present)) can.rematch = true;
  }
  if (inPlay?.allows("sit-out", seat)) can.sitOut = true;
  if (mayComeBack(table, person)) can.comeBack = true;
  if (inPlay?.allows("rebuy", seat)) can.rebuy = true;
  if (person !== players.host) return can;

  if (!inPlay) can.start = hasEnough(table);
  else if (game.rules.seating) can.end = !inPlay.isEnding;
  can.remove = players.all.filter((other) => other !== person).map((other) => other.seat);
  can.handOver = can.remove.filter((other) => !present.includes(other));
  return can;
}
