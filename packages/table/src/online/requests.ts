import { resolveSetup, type Seat } from "@parlour/core";
import { notPossible, STALE } from "../protocol/commands.ts";
import type { Problem } from "../protocol/table-error.ts";
import type { Event, SeatRequest } from "./entries.ts";
import { distinctName } from "./names.ts";
import { hasEnough, mayComeBack, seatForNewcomer, wantsRematch, whatLeavingDoes } from "./permissions.ts";
import { requestPhrases, serverPhrases } from "./phrases.ts";
import { isGone } from "./players.ts";
import type { TableModel } from "./table-model.ts";

// Each of these judges one request, and changes nothing. `by` is the seat that asks.

/** What is to happen; a refusal; or null if it is already so, as when a request is sent again. */
export type Verdict = Event | Problem | null;

const NOT_HOST: Problem = { code: "not-host", ...requestPhrases.say("notHost") };
const NO_SUCH_SEAT: Problem = { code: "not-found", ...requestPhrases.say("noSuchSeat") };
const USED_TOKEN: Problem = { code: "used-token", ...requestPhrases.say("usedToken") };

function refuse(why: keyof ReturnType<typeof requestPhrases.in>): Problem {
  return { code: "not-possible", ...requestPhrases.say(why) };
}

export function sit(table: TableModel, name: string, key: string): Verdict {
  const { game, plan, players, inPlay } = table;
  if (players.seatOf(key) !== null) return null;
  if (players.wasReplaced(key)) return USED_TOKEN;
  const seat = seatForNewcomer(table);
  if (seat === undefined) return { code: "table-full", ...serverPhrases.say("tableFull") };
  const { names } = resolveSetup(game, { options: plan.options, seats: plan.seats, names: players.names });
  const others = [
    ...names.filter((_, other) => players.isTaken(other)),
    ...(game.rules.seating ? (inPlay?.names ?? []) : []),
  ];
  return { type: "join", seat, name: distinctName(name, others), key };
}

export function leave(table: TableModel, seat: Seat): Event & { type: "depart" } {
  return { type: "depart", seat, forfeits: whatLeavingDoes(table) === "forfeits" };
}

/** With the `id` of the person who is meant, a request that comes twice can't remove whoever has sat down since. */
export function remove(table: TableModel, by: Seat, seat: Seat, id?: number): Verdict {
  const { players, plan } = table;
  if (players.host?.seat !== by) return NOT_HOST;
  if (seat >= plan.seats.length) return NO_SUCH_SEAT;
  const person = players.at(seat);
  if (!person) return players.isVacated(seat) ? null : refuse("nobodyThere");
  if (id !== undefined && id !== person.id) return null;
  return { ...leave(table, seat), ...(seat !== by && { by }) };
}

/** For the seat's own holder, or for the host while that person is away. */
export function replaceToken(
  table: TableModel,
  by: Seat,
  seat: Seat,
  key: string,
  present: readonly Seat[],
): Verdict {
  const { players, plan } = table;
  if (by !== seat && players.host?.seat !== by) return NOT_HOST;
  if (seat >= plan.seats.length) return NO_SUCH_SEAT;
  if (!players.at(seat)) return refuse("nobodyThere");
  if (players.seatOf(key) !== null || players.wasReplaced(key)) return USED_TOKEN;
  if (by === seat) return { type: "token", seat, key };
  return present.includes(seat) ? refuse("notAway") : { type: "token", seat, key, by };
}

export function start(table: TableModel, by: Seat, present: readonly Seat[]): Verdict {
  const { players, inPlay, startedBy } = table;
  if (players.host?.seat !== by) return NOT_HOST;
  if (inPlay) return startedBy === players.host ? null : refuse("alreadyBegun");
  if (!hasEnough(table)) return refuse("tooFew");
  const absent = players.all.filter((person) => person.seat !== by && isGone(person, present));
  return { type: "start", by, absent: absent.map(({ seat }) => seat) };
}

export function end({ players, game, current, inPlay }: TableModel, by: Seat): Verdict {
  if (players.host?.seat !== by) return NOT_HOST;
  if (!game.rules.seating) return refuse("notThisGame");
  if (current?.isEnding) return null;
  return inPlay ? { type: "end", by } : refuse("notInPlay");
}

export function ask(table: TableModel, seat: Seat, request: SeatRequest): Verdict {
  const { game, players, current, inPlay } = table;
  const person = players.at(seat);
  const event = { type: "request", seat, request } as const;
  if (request === "sit-in" && person && mayComeBack(table, person)) return event;
  if (request === "sit-in" && inPlay) return null;
  if (!game.rules.seating) return refuse("notThisGame");
  if (inPlay?.allows(request, seat)) return event;

  const status = current?.statusOf(seat);
  // Declining may itself have ended the game.
  if (request === "decline" && status?.isOut) return null;
  if (!inPlay) return refuse("notInPlay");
  if (request === "sit-out") return null;
  const hasJustBought = !status?.isOut && inPlay.rounds - (person?.reboughtIn ?? -Infinity) <= 1;
  if (request === "rebuy" && hasJustBought) return null;
  return refuse(status?.isOut ? "noRebuy" : "hasChips");
}

/** The rules have yet to judge the move itself. */
export function move(table: TableModel, seat: Seat, text: string, at: number): Verdict {
  const { current, turns, players, game } = table;
  if (turns.isRepeat(seat, text, at)) return null;
  if (!current) return notPossible("notBegun");
  if (at < turns.askedAt || at > turns.at) return wasDealtByTable(table, text, at) ? null : STALE;
  const { toMove, waitingFor } = current.session;
  // Even a refusal by the rules could tell of the seat's secrets.
  if (toMove !== null && players.at(seat)?.standIn === "handed-over") return refuse("botPlays");
  return {
    type: game.rules.waitingFor && waitingFor.includes(seat, 1) ? "choice" : "move",
    seat,
    move: text,
  };
}

/** A program that deals may lose the race with the table's own deal, and has then got what it asked for. */
function wasDealtByTable({ turns }: TableModel, text: string, at: number): boolean {
  const entry = turns.after(at);
  return entry?.type === "move" && entry.isDeal === true && entry.move === text;
}

export function rematch(table: TableModel, seat: Seat, at: number, present: readonly Seat[]): Verdict {
  const { turns, current, inPlay, players } = table;
  if (turns.after(at)?.seed !== undefined) return null;
  if (at !== turns.at) return STALE;
  if (!current || inPlay) return notPossible("notOver");
  const person = players.at(seat);
  return person && wantsRematch(table, person, present) ? null : { type: "rematch", seat };
}
