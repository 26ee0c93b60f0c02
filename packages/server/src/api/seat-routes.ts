import type { Seat } from "@parlour/core";
import { TableError, type OnlineTable, type Result } from "@parlour/table/internal";
import { seatAt } from "../tables/live-table.ts";
import { keyOf, unguessable } from "../tables/secrets.ts";
import { route, type Call, type Route } from "./route.ts";
import * as schemas from "./schemas.ts";

interface SeatsRequest<Body> extends Pick<Route<Body>, "method" | "summary" | "body" | "query"> {
  /** Under the table's own. */
  readonly path: string;
  readonly isForHost?: boolean;
  /** `by` is the token's seat. */
  change(table: OnlineTable, by: Seat, present: readonly Seat[], call: Call<Body>): Result;
}

/** A request that takes a seat's token, and answers with the new state. */
function seatsRequest<Body>({ path, isForHost, ...described }: SeatsRequest<Body>): Route {
  return route({
    ...described,
    url: `/api/tables/:id${path}`,
    token: "needed",
    spends: "moves",
    status: 200,
    answer: schemas.STATE,
    refusals: [
      ...((described.body ?? described.query) ? [400] : []),
      401,
      ...(isForHost ? [403] : []),
      404,
      409,
    ],
    handle: (call) =>
      call.registry
        .table(call.id)
        .change(
          (table, present) => described.change(table, seatAt(table, call.key), present, call),
          call.key,
        ),
  });
}

/** The requests by which people come and go, and those of the host. */
export const SEAT_ROUTES: readonly Route[] = [
  route({
    method: "POST",
    url: "/api/tables/:id/seats",
    summary:
      "Takes the first free seat, even in mid-game if the game allows that. The first game begins when all are taken, and nobody has gone.",
    spends: "moves",
    body: schemas.NEW_SEAT,
    status: 201,
    answer: schemas.SEAT_TAKEN,
    refusals: [400, 404, 409],
    async handle({ registry, id, body: { name, token = unguessable() } }) {
      const key = keyOf(token);
      const { seat } = await registry
        .table(id)
        .change((table, present) => table.sit(name, key, present), key);
      return { seat, token };
    },
  }),
  seatsRequest({
    method: "DELETE",
    path: "/seats/mine",
    summary:
      "Gives up the seat, and the token with it. The state's `leaving` says what that does to the game.",
    change: (table, by, present) => table.leave(by, present),
  }),
  seatsRequest({
    method: "PATCH",
    path: "/seats/mine",
    summary:
      "Sits out from the next round, or comes back. In any game, coming back wakes a table that rests.",
    body: schemas.SITTING_OUT,
    change: (table, by, _, { body }) => table.ask(by, body.sittingOut ? "sit-out" : "sit-in"),
  }),
  seatsRequest({
    method: "POST",
    path: "/seats/mine/rebuy",
    summary: "For a seat with no chips: buys its first stack again, if the game's options allow that.",
    change: (table, by) => table.ask(by, "rebuy"),
  }),
  seatsRequest({
    method: "DELETE",
    path: "/seats/mine/rebuy",
    summary: "For a seat with no chips: declines to buy in again, for the rest of this game.",
    change: (table, by) => table.ask(by, "decline"),
  }),
  route({
    method: "POST",
    url: "/api/tables/:id/seats/:seat/token",
    summary:
      "Replaces a seat's token, for that seat, or for the host if the seat is away. After the host's, the seat shows none of its earlier secrets.",
    token: "needed",
    spends: "moves",
    body: schemas.NEW_TOKEN,
    mayOmitBody: true,
    status: 201,
    answer: schemas.TOKEN_REPLACED,
    refusals: [400, 401, 403, 404, 409],
    async handle({ registry, id, key, seat: inPath, body: { token = unguessable() } }) {
      const newKey = keyOf(token);
      await registry.table(id).change((table, present) => {
        const seat = inPath === "mine" ? (table.seatOf(key) ?? seatAt(table, newKey)) : seatIn(inPath);
        // Sent again, the request bears a token that it has itself replaced.
        if (table.isNewKeyOf(seat, newKey)) return null;
        return table.replaceToken(seatAt(table, key), seat, newKey, present);
      });
      return { token };
    },
  }),
  seatsRequest({
    method: "DELETE",
    path: "/seats/:seat",
    isForHost: true,
    summary: "For the host: removes the person in a seat, as if they had left.",
    query: {
      name: "whom",
      description:
        "?person=3 removes only that person, by the seat's `person` in the state, and nobody who has sat there since.",
    },
    change: (table, by, present, { seat, query }) =>
      table.remove(by, seatIn(seat), present, schemas.checked(schemas.WHOM, query).person),
  }),
  seatsRequest({
    method: "POST",
    path: "/start",
    isForHost: true,
    summary: "For the host: begins a game or a rematch with those who are seated.",
    change: (table, by, present) => table.start(by, present),
  }),
  seatsRequest({
    method: "POST",
    path: "/end",
    isForHost: true,
    summary:
      "For the host, in a game that people may join and leave: ends it after this round, or at once between rounds.",
    change: (table, by) => table.end(by),
  }),
];

function seatIn(text: string): Seat {
  if (/^\d{1,3}$/.test(text)) return Number(text);
  throw new TableError({
    code: "not-found",
    message: "A seat in an address is its number, counting from 0.",
  });
}
