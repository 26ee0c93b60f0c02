import type { Seat } from "@parlour/core";
import type { OnlineState } from "../online/messages.ts";
import { remotePhrases, serverPhrases } from "../online/phrases.ts";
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

/**
 * One person's stay at an online table, from a page or a terminal: their seat if they have one, and their connection. A
 * request throws a `TableError` if it is refused, and is safe to try again. The state's `can` says which are on offer.
 */
export class Visit {
  readonly #server: ServerApi;
  readonly #table: string;
  readonly #name: string | undefined;
  readonly #seats: SeatStore;
  /** The next new token. It stays the same until a server has taken it, so a request that is tried again does nothing twice. */
  #spareToken = newToken();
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
    const client = (this.#client = new RemoteClient(this.#server, this.#table, token, WebSocket));
    // The latest stored token may be one that never reached the server, or another tab may have replaced this one.
    client.onTokenRefused = () => {
      if (this.#storedSeats.some((seat) => seat.token !== this.#token))
        this.returnToSeat().catch(() => false);
    };
    return client;
  }

  /** Asks the server about each stored seat, and goes back to the latest that is still held. Says whether there was one. */
  async returnToSeat(): Promise<boolean> {
    for (const { token } of this.#storedSeats) {
      try {
        await this.#server.state(this.#table, token);
        this.#use(token);
        return true;
      } catch (error) {
        if (!hasCode(error, "no-seat")) throw error;
      }
    }
    return false;
  }

  /** The token is stored first, and takes only one seat. So neither a lost answer nor a second tab loses the seat. */
  async sit(name: string, game: string): Promise<void> {
    const sitWith = async (token: string): Promise<void> => {
      this.#seats.add({ game, since: Date.now(), name, token });
      await this.#server.sit(this.#table, name, token);
      this.#use(token);
    };
    try {
      await sitWith(this.#storedSeats[0]?.token ?? this.#spareToken);
    } catch (error) {
      // The stored token is that of a seat that has moved away.
      if (!hasCode(error, "used-token")) throw error;
      await sitWith(this.#spareToken);
    }
  }

  /** A seat that the server no longer knows has been left already. */
  async leave(): Promise<void> {
    const token = this.#token;
    try {
      await this.#server.leave(this.#table, token);
    } catch (error) {
      if (!hasCode(error, "no-seat")) throw error;
    }
    if (token !== null) this.#seats.forget(token);
    this.#use(null);
  }

  /** For the host: begins a game or a rematch with those who are seated. */
  start(): Promise<OnlineState> {
    return this.#server.start(this.#table, this.#token);
  }

  /** For the host: ends the game after this round. */
  end(): Promise<OnlineState> {
    return this.#server.end(this.#table, this.#token);
  }

  /** For the host. Give the seat's `person` from the state that was shown, so that nobody else can be removed in their place. */
  remove(seat: Seat, person = this.#client?.known?.seats[seat]?.person): Promise<OnlineState> {
    return this.#server.remove(this.#table, this.#token, seat, person);
  }

  sitOut(): Promise<OnlineState> {
    return this.#server.setSittingOut(this.#table, this.#token, true);
  }

  comeBack(): Promise<OnlineState> {
    return this.#server.setSittingOut(this.#table, this.#token, false);
  }

  rebuy(): Promise<OnlineState> {
    return this.#server.rebuy(this.#table, this.#token);
  }

  declineRebuy(): Promise<OnlineState> {
    return this.#server.declineRebuy(this.#table, this.#token);
  }

  /** Gives a token for `seatLink`, with which another device can take this seat. Until one does, the seat goes on here. */
  async moveSeat(): Promise<string> {
    const client = this.#client ?? { isChangingToken: false };
    client.isChangingToken = true;
    try {
      return await this.#renew(this.#token);
    } catch (error) {
      // It may be only the answer that was lost.
      await this.returnToSeat().catch(() => false);
      throw error;
    } finally {
      client.isChangingToken = false;
    }
  }

  /** For the host: gives a token for `seatLink` to a seat that is away. Its old token is dead, and this one isn't stored. */
  async handOver(seat: Seat): Promise<string> {
    const token = newToken();
    await this.#server.replaceToken(this.#table, this.#token, seat, token);
    return token;
  }

  /** Takes the seat that a link's token opens, and replaces that token at once, so that the link and its sender's copy are dead. */
  async takeOver(token: string): Promise<void> {
    try {
      await this.#refuseSecondSeat(token);
      await this.#renew(token);
    } catch (error) {
      if (!hasCode(error, "no-seat")) throw error;
      // It may be this machine that used the link, and has lost the answer or opened the link again.
      if (this.#seats.all.some(({ replaces }) => replaces === token) && (await this.returnToSeat())) return;
      throw new TableError({ code: "no-seat", ...remotePhrases.say("deadLink") });
    }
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

  /** Only the latest seat is found again after a reload, so a second would hide the first. */
  async #refuseSecondSeat(token: string): Promise<void> {
    if (!(await this.returnToSeat())) return;
    const [own, linked] = await Promise.all([this.state(), this.#server.state(this.#table, token)]);
    if (own.seat !== linked.seat)
      throw new TableError({ code: "not-possible", ...remotePhrases.say("alreadySeated") });
  }

  /** The new token is stored first, so a lost answer loses no seat. */
  async #renew(old: string | null): Promise<string> {
    const token = this.#spareToken;
    const { game, seat, seats } = await this.#stateWithEither(old, token);
    if (seat === null) throw new TableError({ code: "no-seat", ...serverPhrases.say("noSeat") });
    const name =
      this.#name ?? this.#storedSeats.find((one) => one.token === old)?.name ?? seats[seat]?.name ?? "";
    this.#seats.add({ game, since: Date.now(), name, token, replaces: old ?? undefined });
    await this.#server.replaceToken(this.#table, old, seat, token);
    this.#use(token);
    return token;
  }

  async #stateWithEither(old: string | null, next: string): Promise<OnlineState> {
    try {
      return await this.#server.state(this.#table, old);
    } catch (error) {
      if (!hasCode(error, "no-seat")) throw error;
      return this.#server.state(this.#table, next);
    }
  }

  #use(token: string | null): void {
    if (token === this.#spareToken) this.#spareToken = newToken();
    this.#token = token;
    this.#client?.useToken(token);
  }
}

/** A page on plain http has no `randomUUID`. */
function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof TableError && error.code === code;
}
