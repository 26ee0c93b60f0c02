import type { Seat } from "@parlour/core";
import type { OnlineState, OnlineTable, Sockets, TableError } from "@parlour/table/internal";
import type { Peers } from "./peers.ts";

/** Someone with a socket open. */
export interface Subscriber {
  /** The hash of their token, or null for a spectator. */
  readonly key: string | null;
  show(state: OnlineState): void;
  dismiss(why: TableError): void;
}

/** All who follow one table: this server's sockets, and the other servers. */
export class Subscribers {
  readonly sockets = new Set<Subscriber>();
  readonly #id: string;
  readonly #peers: Peers | null;
  /** The seats that are connected to this server. */
  #here: readonly Seat[] = [];
  /** The keys of sockets that have closed, until that has been stored. */
  readonly closedKeys = new Set<string>();
  /** What the sockets last saw, so that they aren't sent it again. */
  #shown = "";

  constructor(id: string, peers: Peers | null) {
    this.#id = id;
    this.#peers = peers;
  }

  /** The seats that are connected to any server. */
  get present(): readonly Seat[] {
    return this.#peers?.presentAt(this.#id).concat(this.#here) ?? this.#here;
  }

  socketsAt(table: OnlineTable): Sockets {
    const closed = [...this.closedKeys].flatMap((key) => table.seatOf(key) ?? []);
    return { present: this.present, here: this.#here, closed };
  }

  remove(subscriber: Subscriber): void {
    if (this.sockets.delete(subscriber) && subscriber.key !== null) this.closedKeys.add(subscriber.key);
  }

  stateFor(table: OnlineTable, key: string | null): OnlineState {
    return table.stateFor(table.seatOf(key), this.present);
  }

  /** Shows the table as it is, unless they have seen that. Says whether it did. */
  show(table: OnlineTable): boolean {
    this.#setHere([...this.sockets].flatMap(({ key }) => table.seatOf(key) ?? []));
    const version = `${table.version} ${String(this.present)} ${String(table.deadline)}`;
    if (version === this.#shown) return false;
    this.#shown = version;
    for (const subscriber of this.sockets) subscriber.show(this.stateFor(table, subscriber.key));
    return true;
  }

  /** Has the other servers read the table again. */
  tellPeers(): void {
    this.#peers?.tell(this.#id, this.#here, true);
  }

  repeatPresence(): void {
    if (this.#here.length > 0) this.#peers?.tell(this.#id, this.#here, false);
  }

  dismiss(why: TableError): void {
    for (const subscriber of this.sockets) subscriber.dismiss(why);
  }

  clear(): void {
    this.#setHere([]);
  }

  #setHere(seats: readonly Seat[]): void {
    const here = [...new Set(seats)].sort();
    if (String(here) === String(this.#here)) return;
    this.#here = here;
    this.tellPeers();
  }
}
