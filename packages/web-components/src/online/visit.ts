import type { Said } from "@parlour/core/internal/language";
import { RemoteTable, type ServerApi } from "@parlour/remote/internal";
import { download } from "../storage/record-files.ts";
import { forgetSeat, keepSeat, keptSeats } from "./kept-seats.ts";
import { onlinePhrases } from "./phrases.ts";

/** This browser's stay at one table: its connection, and its seat if it has one. */
export class Visit {
  readonly table: RemoteTable;
  /** Whether someone without a seat has chosen to look on. */
  isWatching = false;
  readonly #server: ServerApi;
  readonly #id: string;
  readonly #game: string;
  /** For a seat, if no token is kept. A page on plain http has no `randomUUID`. */
  readonly #spareToken = crypto.getRandomValues(new Uint8Array(24)).join("-");

  constructor(server: ServerApi, id: string, game: string) {
    this.#server = server;
    this.#id = id;
    this.#game = game;
    this.table = new RemoteTable(server, id, this.#keptToken);
  }

  get link(): string {
    return this.#server.linkTo(this.#id);
  }

  async sit(name: string): Promise<void> {
    const [server, table, game] = [this.#server, this.#id, this.#game];
    // Kept first, since a token takes only one seat: another tab may have sat down, or an answer may have been lost.
    const token = this.#keptToken ?? this.#spareToken;
    keepSeat({ server: server.origin, table, game, name, token, since: Date.now() });
    await server.sit(table, name, token);
    this.table.useToken(token);
    // Hold'em's table is bare until the deal, so the last to sit down deals.
    if (game !== "holdem") return;
    const { status, toMove, moves, at } = await server.state(table, token);
    if (status === "playing" && toMove === null && moves[0])
      await this.table.send({ type: "move", move: moves[0], at });
  }

  async leave(): Promise<void> {
    await this.#server.leave(this.#id, this.table.token);
    forgetSeat({ server: this.#server.origin, table: this.#id });
    this.isWatching = true;
    this.table.useToken(null);
  }

  /** Gives a remark if there is nothing to download. */
  async download(): Promise<Said | undefined> {
    const text = await this.#server.records(this.#id, this.table.token);
    if (text === "") return onlinePhrases.say("nothingToDownload");
    download(`${this.#game}.json`, text);
    return undefined;
  }

  get #keptToken(): string | null {
    return keptSeats(this.#server.origin).find(({ table }) => table === this.#id)?.token ?? null;
  }
}
