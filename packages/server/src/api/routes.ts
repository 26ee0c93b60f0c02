import type { Roster } from "@parlour/bots";
import { defaultOpponent } from "@parlour/bots/internal";
import { games as builtIn, type Game } from "@parlour/core";
import { matchText, TableError } from "@parlour/table/internal";
import type { Allowance, OnlineTable, Result } from "@parlour/table/internal";
import type * as v from "valibot";
import type { TableRegistry } from "../tables/table-registry.ts";
import { seatAt } from "../tables/live-table.ts";
import { keyOf, unguessable } from "../tables/secrets.ts";
import { blamingTheRequest } from "./problems.ts";
import * as schemas from "./schemas.ts";

interface Call<Body> {
  readonly registry: TableRegistry;
  readonly games: readonly Game[];
  readonly botsFor: (game: Game) => Roster;
  /** The `:id` in the path. */
  readonly id: string;
  /** The hash of the token, if there is one. */
  readonly key: string | null;
  readonly body: Body;
  readonly query: Readonly<Record<string, unknown>>;
  /** The server's address, as the caller knows it. */
  readonly origin: string;
}

/** One request of the API. The server and the OpenAPI document are both made from these. */
export interface Route<Body = unknown> {
  readonly method: "GET" | "POST" | "DELETE";
  readonly url: string;
  readonly summary: string;
  readonly token?: "needed" | "optional";
  readonly spends?: Allowance;
  readonly body?: v.GenericSchema<unknown, Body>;
  /** What the query holds, if the request takes one. */
  readonly query?: { readonly name: string; readonly description: string };
  readonly status: number;
  /** A schema for JSON, or the media type of anything else. */
  readonly answer: v.GenericSchema | string;
  readonly refusals: readonly number[];
  handle(call: Call<Body>): unknown;
}

function route<Body>(described: Route<Body>): Route {
  return described;
}

export const ROUTES: readonly Route[] = [
  route({
    method: "GET",
    url: "/api/games",
    summary: "Lists the games, with their bots and the options that a table may have.",
    status: 200,
    answer: schemas.GAMES,
    refusals: [],
    handle: ({ games, botsFor }) => games.map((game) => describe(game, botsFor(game))),
  }),
  route({
    method: "GET",
    url: "/api/games/:id/seats",
    summary: "Checks the options in the query, and says how many seats they make.",
    query: {
      name: "options",
      description: "The game's options, each as its flag's text: ?players=4&blinds=5,10",
    },
    status: 200,
    answer: schemas.SEAT_COUNT,
    refusals: [400, 404],
    handle({ games, id, query }) {
      const rules = games.find((game) => game.id === id)?.rules;
      if (!rules) throw new TableError({ code: "no-game", message: "There is no such game." });
      return blamingTheRequest(() => ({ seats: rules.seats(rules.options.resolve(query)) }));
    },
  }),
  route({
    method: "POST",
    url: "/api/tables",
    summary: "Opens a table.",
    spends: "tables",
    body: schemas.NEW_TABLE,
    status: 201,
    answer: schemas.TABLE_OPENED,
    refusals: [400],
    async handle({ registry, body, origin }) {
      const id = await blamingTheRequest(() => registry.open(body));
      return { id, url: `${origin}/t/${id}` };
    },
  }),
  route({
    method: "GET",
    url: "/api/tables/:id",
    summary: "Gives the state, as the token's seat sees it, or as a spectator does.",
    token: "optional",
    status: 200,
    answer: schemas.STATE,
    refusals: [401, 404, 409],
    handle: ({ registry, id, key }) => registry.table(id).state(key),
  }),
  route({
    method: "POST",
    url: "/api/tables/:id/seats",
    summary: "Takes the first free seat. The game begins when all are taken.",
    spends: "moves",
    body: schemas.NEW_SEAT,
    status: 201,
    answer: schemas.SEAT_TAKEN,
    refusals: [400, 404, 409],
    async handle({ registry, id, body: { name, token = unguessable() } }) {
      const key = keyOf(token);
      const sit = (table: OnlineTable): Result => (table.seatOf(key) === null ? table.sit(name, key) : null);
      const { seat } = await registry.table(id).change(sit, key);
      return { seat, token };
    },
  }),
  route({
    method: "DELETE",
    url: "/api/tables/:id/seats/mine",
    summary: "Gives up the seat, and the token with it. In mid-game that is a forfeit.",
    token: "needed",
    spends: "moves",
    status: 200,
    answer: schemas.STATE,
    refusals: [401, 404, 409],
    handle: ({ registry, id, key }) =>
      registry.table(id).change((table) => table.leave(seatAt(table, key)), key),
  }),
  route({
    method: "POST",
    url: "/api/tables/:id/moves",
    summary: "Plays a move, and answers once it is durable. Sent again, it changes nothing.",
    token: "needed",
    spends: "moves",
    body: schemas.MOVE,
    status: 200,
    answer: schemas.STATE,
    refusals: [400, 401, 403, 404, 409, 422],
    handle: ({ registry, id, key, body: { move, at } }) =>
      registry.table(id).change((table) => table.move(seatAt(table, key), move, at), key),
  }),
  route({
    method: "POST",
    url: "/api/tables/:id/rematch",
    summary: "Asks for another game, which begins when every seat has asked.",
    token: "needed",
    spends: "moves",
    body: schemas.REMATCH,
    status: 200,
    answer: schemas.STATE,
    refusals: [400, 401, 404, 409],
    handle: ({ registry, id, key, body: { at } }) =>
      registry.table(id).change((table) => table.rematch(seatAt(table, key), at), key),
  }),
  route({
    method: "GET",
    url: "/api/tables/:id/records",
    summary:
      "Gives the games that this seat's holder played, a record to a line, with nothing that the rules kept from them.",
    token: "needed",
    spends: "moves",
    status: 200,
    answer: "application/jsonl",
    refusals: [401, 404, 409],
    handle: async ({ registry, id, key }) => matchText(await registry.table(id).records(key)),
  }),
];

function describe(game: Game, roster: Roster): v.InferOutput<typeof schemas.GAMES>[number] {
  const bots = new Set([defaultOpponent(roster), ...roster].map(({ name }) => name));
  const options = game.rules.options.all
    .filter(({ isSecret }) => !isSecret)
    .map((option) => {
      const usual = option.default === undefined ? option.defaultText : option.toText(option.default);
      const fields = Object.entries(option).filter(
        ([name, value]) => name !== "schema" && typeof value !== "function",
      );
      const suggested = option.suggested === undefined ? undefined : option.toText(option.suggested);
      return { ...Object.fromEntries(fields), isList: option.choices && option.isPerSeat, usual, suggested };
    });
  return {
    id: game.id,
    title: game.words.title,
    summary: game.words.summary,
    isBuiltIn: builtIn.includes(game),
    hasOpenSeats: game.rules.seating !== undefined,
    bots: [...bots],
    options,
  };
}
