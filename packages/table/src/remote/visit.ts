import { TableError } from "../protocol/table-error.ts";
import { RemoteClient } from "./remote-client.ts";
import { SeatStore, type SeatStorage, type StoredSeat } from "./seat-store.ts";
import type { ServerApi } from "./server-api.ts";

interface VisitSettings {
  readonly server: ServerApi;
  /** The table's id. */
  readonly table: string;
  readonly storage: SeatStorage;
  /** Looks only at the seats stored under this name, so that several people can play from one machine. */
  readonly name?: string;
}

/** One person's stay at an online table, from a page or a terminal: their seat if they have one, and their connection. */
export class Visit {
  readonly #server: ServerApi;
  readonly #table: string;
  readonly #name: string | undefined;
  readonly #seats: SeatStore;
  /** For a seat, if none is stored. A page on plain http has no `randomUUID`. */
  readonly #spareToken = crypto.getRandomValues(new Uint8Array(24)).join("-");
  #token: string | null;
  #client: RemoteClient | undefined;

  constructor({ server, table, storage, name }: VisitSettings) {
    this.#server = server;
    this.#table = table;
    this.#name = name;
    this.#seats = new SeatStore(storage, { server: server.origin, table });
    this.#token = this.#storedSeats[0]?.token ?? null;
  }

  get link(): string {
    return this.#server.linkTo(this.#table);
  }

  /** Opens the socket, as the seat's or as a spectator's. Node 20 has no `WebSocket` of its own, and must be given one. */
  connect({
    asSpectator = false,
    WebSocket,
  }: { asSpectator?: boolean; WebSocket?: unknown } = {}): RemoteClient {
    const token = asSpectator ? null : this.#token;
    return (this.#client = new RemoteClient(this.#server, this.#table, token, WebSocket));
  }

  /** Asks the server about each stored seat, and goes back to the latest that is still held. Says whether there was one. */
  async returnToSeat(): Promise<boolean> {
    for (const { token } of this.#storedSeats) {
      try {
        await this.#server.state(this.#table, token);
        this.#use(token);
        return true;
      } catch (error) {
        if (!(error instanceof TableError && error.code === "no-seat")) throw error;
      }
    }
    return false;
  }

  /** The token is stored first, and takes only one seat. So neither a lost answer nor a second tab loses the seat. */
  async sit(name: string, game: string): Promise<void> {
    const token = this.#storedSeats[0]?.token ?? this.#spareToken;
    this.#seats.add({ game, since: Date.now(), name, token });
    await this.#server.sit(this.#table, name, token);
    this.#use(token);
  }

  async leave(): Promise<void> {
    const token = this.#token;
    await this.#server.leave(this.#table, token);
    if (token !== null) this.#seats.forget(token);
    this.#use(null);
  }

  /** The games that this seat may keep, a record to a line. */
  records(): Promise<string> {
    return this.#server.records(this.#table, this.#token);
  }

  /** The table as this seat sees it now, whether or not the socket has caught up. */
  state(): ReturnType<ServerApi["state"]> {
    return this.#server.state(this.#table, this.#token);
  }

  get #storedSeats(): StoredSeat[] {
    return this.#seats.all.filter(({ name }) => this.#name === undefined || name === this.#name);
  }

  #use(token: string | null): void {
    this.#token = token;
    this.#client?.useToken(token);
  }
}
