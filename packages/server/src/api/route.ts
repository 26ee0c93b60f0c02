import type { Roster } from "@parlour/bots";
import type { Game } from "@parlour/core";
import type { Allowance } from "@parlour/table/internal";
import type * as v from "valibot";
import type { TableRegistry } from "../tables/table-registry.ts";
import type { OutsideGames } from "./outside-games.ts";

export interface Call<Body> {
  readonly registry: TableRegistry;
  readonly games: readonly Game[];
  readonly botsFor: (game: Game) => Roster;
  readonly outside: OutsideGames;
  /** The `:id` in the path. */
  readonly id: string;
  /** The `:seat` in the path. */
  readonly seat: string;
  /** The hash of the token, if there is one. */
  readonly key: string | null;
  readonly body: Body;
  readonly query: Readonly<Record<string, unknown>>;
  /** The server's address, as the caller knows it. */
  readonly origin: string;
}

/** One request of the API. The server and the OpenAPI document are both made from these. */
export interface Route<Body = unknown> {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  readonly url: string;
  readonly summary: string;
  readonly token?: "needed" | "optional";
  readonly spends?: Allowance;
  readonly body?: v.GenericSchema<unknown, Body>;
  /** Whether a request with no body stands for one with `{}`. */
  readonly mayOmitBody?: boolean;
  /** What the query holds, if the request takes one. */
  readonly query?: { readonly name: string; readonly description: string };
  readonly status: number;
  /** A schema for JSON, or the media type of anything else. */
  readonly answer: v.GenericSchema | string;
  readonly refusals: readonly number[];
  handle(call: Call<Body>): unknown;
}

export function route<Body>(described: Route<Body>): Route {
  return described;
}
