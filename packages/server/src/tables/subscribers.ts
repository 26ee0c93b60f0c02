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

/** A table's states differ only if one of these does. */
interface Shown {
  readonly version: number;
  readonly deadline: number | null;
  readonly present: readonly Seat[];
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
  #shown: Shown | null = null;

  constructor(id: string, peers: Peers | null) {
    this.#id = id;
    this.#peers = peers;
  }

  /** The seats that are connected to any server. */
  get present(): readonly Seat[] {
    return this.#peers?.presentAt(this.#id).concat(this.#here) ?? this.#here;
  }

  socketsAt(table: OnlineTable): Sockets {
    return { present: this.present, here: this.#here, closed: table.seatsOf([...this.closedKeys]) };
  }

  remove(subscriber: Subscriber): void {
    if (this.sockets.delete(subscriber) && subscriber.key !== null) this.closedKeys.add(subscriber.key);
  }

  stateFor(table: OnlineTable, key: string | null): OnlineState {
    return table.stateFor(table.seatOf(key), this.present);
  }

  /** Shows the table as it is, unless they have seen that. Says whether it did. */
  show(table: OnlineTable): boolean {
    this.#setHere(table.seatsOf([...this.sockets].map(({ key }) => key)));
    const [{ version, deadline }, { present }, shown] = [table, this, this.#shown];
    if (shown?.version === version && shown.deadline === deadline && areSame(shown.present, present))
      return false;
    this.#shown = { version, deadline, present };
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

  #setHere(here: readonly Seat[]): void {
    if (areSame(here, this.#here)) return;
    this.#here = here;
    this.tellPeers();
  }
}

function areSame(one: readonly Seat[], other: readonly Seat[]): boolean {
  return one.length === other.length && one.every((seat, index) => seat === other[index]);
}
