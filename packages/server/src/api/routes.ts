import type { Roster } from "@parlour/bots";
import { defaultOpponent } from "@parlour/bots/internal";
import { games as builtIn, type Game } from "@parlour/core";
import { matchText, TableError } from "@parlour/table/internal";
import type * as v from "valibot";
import { seatAt } from "../tables/live-table.ts";
import { describeOutside } from "./outside-games.ts";
import { blamingTheRequest } from "./problems.ts";
import { route, type Route } from "./route.ts";
import * as schemas from "./schemas.ts";

export const ROUTES: readonly Route[] = [
  route({
    method: "GET",
    url: "/api/games",
    summary: "Lists the games, with their bots and the options that a table may have.",
    status: 200,
    answer: schemas.GAMES,
    refusals: [],
    handle: ({ games, botsFor, outside }) =>
      games.map((game) => ({ ...describe(game, botsFor(game)), ...describeOutside(game, outside) })),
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
    async handle({ games, id, query }) {
      const rules = games.find((game) => game.id === id)?.rules;
      if (!rules) throw new TableError({ code: "no-game", message: "There is no such game." });
      const options = await blamingTheRequest(() => rules.options.resolve(query));
      return { seats: rules.seats(options), teams: rules.teams?.(options)?.map((team) => [...team]) };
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
    summary: "Asks for another game, which begins when everyone has asked.",
    token: "needed",
    spends: "moves",
    body: schemas.REMATCH,
    status: 200,
    answer: schemas.STATE,
    refusals: [400, 401, 404, 409],
    handle: ({ registry, id, key, body: { at } }) =>
      registry.table(id).change((table, present) => table.rematch(seatAt(table, key), at, present), key),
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
