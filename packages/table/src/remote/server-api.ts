import type { NamedOption, Seat } from "@parlour/core";
import type { OnlineState } from "../online/messages.ts";
import { remotePhrases } from "../online/phrases.ts";
import { TableError, type Problem } from "../protocol/table-error.ts";

const TIME_TO_ANSWER = 20_000;

export interface GameOnOffer {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly isBuiltIn: boolean;
  /** For a game that isn't built in: its title, summary, options and names in other languages, by tag. */
  readonly translations?: Readonly<Record<string, object>>;
  /** For such a game: the addresses of scripts that may define its element. */
  readonly scripts?: readonly string[];
  /** Whether people may join and leave in mid-game. */
  readonly hasOpenSeats: boolean;
  /** The usual opponent is first. */
  readonly bots: readonly string[];
  readonly options: readonly (Omit<NamedOption, "schema" | "fromText" | "toText" | "suggested"> & {
    /** Whether it also takes one of its choices for each seat. */
    readonly isList?: boolean;
    /** The default as its flag's text, or described. */
    readonly usual?: string;
    /** As its flag's text. */
    readonly suggested?: string;
  })[];
}

/** How many seats a game has under some options, and which are partners. */
export interface SeatsOnOffer {
  readonly seats: number;
  readonly teams?: readonly (readonly Seat[])[];
}

interface NewTable {
  readonly game: string;
  readonly options?: object;
  readonly seats: readonly string[];
  readonly turnSeconds?: number | null;
}

/** A server's requests. Each throws a `TableError`, whose code is `unreachable` if no Parlour server answered. */
export class ServerApi {
  readonly origin: string;

  constructor(origin: string) {
    this.origin = origin;
  }

  linkTo(id: string): string {
    return `${this.origin}/t/${encodeURIComponent(id)}`;
  }

  socketOf(id: string): string {
    return `${this.origin.replace(/^http/, "ws")}/api${tablePath(id)}/live`;
  }

  games(): Promise<GameOnOffer[]> {
    return this.#call("GET", "/games");
  }

  seating(game: string, options: Record<string, string>): Promise<SeatsOnOffer> {
    const path = `/games/${encodeURIComponent(game)}/seats?${String(new URLSearchParams(options))}`;
    return this.#call("GET", path);
  }

  async open(table: NewTable): Promise<string> {
    return (await this.#call<{ id: string }>("POST", "/tables", null, table)).id;
  }

  state(id: string, token?: string | null): Promise<OnlineState> {
    return this.#call("GET", tablePath(id), token);
  }

  /** Gives the seat's token. One that the caller makes can be kept first, and then a lost answer loses no seat. */
  async sit(id: string, name: string, token?: string): Promise<string> {
    return (await this.#call<{ token: string }>("POST", `${tablePath(id)}/seats`, null, { name, token }))
      .token;
  }

  leave(id: string, token: string | null): Promise<OnlineState> {
    return this.#call("DELETE", `${tablePath(id)}/seats/mine`, token);
  }

  // Each of the rest takes the token of the seat that asks, and is safe to send again.

  /** For the host: begins with those who are seated. */
  start(id: string, token: string | null): Promise<OnlineState> {
    return this.#call("POST", `${tablePath(id)}/start`, token);
  }

  /** For the host: ends the game after this round. */
  end(id: string, token: string | null): Promise<OnlineState> {
    return this.#call("POST", `${tablePath(id)}/end`, token);
  }

  /** For the host. `person` is that of the seat in the state, so that nobody who has sat there since is removed. */
  remove(id: string, token: string | null, seat: Seat, person?: number | null): Promise<OnlineState> {
    const query = typeof person === "number" ? `?person=${person}` : "";
    return this.#call("DELETE", `${tablePath(id)}/seats/${seat}${query}`, token);
  }

  setSittingOut(id: string, token: string | null, sittingOut: boolean): Promise<OnlineState> {
    return this.#call("PATCH", `${tablePath(id)}/seats/mine`, token, { sittingOut });
  }

  rebuy(id: string, token: string | null): Promise<OnlineState> {
    return this.#call("POST", `${tablePath(id)}/seats/mine/rebuy`, token);
  }

  declineRebuy(id: string, token: string | null): Promise<OnlineState> {
    return this.#call("DELETE", `${tablePath(id)}/seats/mine/rebuy`, token);
  }

  /** Makes `newToken` the only one for `seat`, which is the asker's own, or for the host, one that is away. */
  async replaceToken(id: string, token: string | null, seat: Seat, newToken: string): Promise<void> {
    await this.#call("POST", `${tablePath(id)}/seats/${seat}/token`, token, { token: newToken });
  }

  /** A record to a line. */
  records(id: string, token: string | null): Promise<string> {
    return this.#call("GET", `${tablePath(id)}/records`, token, undefined, "text");
  }

  async #call<Answer>(
    method: string,
    path: string,
    token?: string | null,
    body?: object,
    format: "json" | "text" = "json",
  ): Promise<Answer> {
    let problem: Partial<Problem> = {};
    try {
      const answer = await fetch(`${this.origin}/api${path}`, {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { "content-type": "application/json" }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIME_TO_ANSWER),
      });
      if (answer.ok) return (await answer[format]()) as Answer;
      problem = { ...((await answer.json()) as object) };
    } catch {
      // A browser tells no more than that, whether the server is down or what answered isn't Parlour.
    }
    const { code = "unreachable", message } = problem;
    throw new TableError(
      message ? { ...problem, code, message } : { code, ...remotePhrases.say("unreachable", this.origin) },
    );
  }
}

/** Whether a request failed because no server answered. That is stale news once a client's link is `open`, so stop showing it. */
export function isUnreachable(error: unknown): boolean {
  return error instanceof TableError && error.code === "unreachable";
}

function tablePath(id: string): string {
  return `/tables/${encodeURIComponent(id)}`;
}
