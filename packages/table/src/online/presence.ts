import type { Seat } from "@parlour/core";
import type { Event } from "./entries.ts";
import { isReadyToBegin } from "./permissions.ts";
import type { Person } from "./players.ts";
import type { TableModel } from "./table-model.ts";

/** How long the host may be away before someone who is present takes over, in milliseconds. */
const HOST_MAY_BE_AWAY = 60_000;

/** What one server knows of a table's sockets. */
export interface Sockets {
  /** The seats that have one open, on any server. */
  readonly present: readonly Seat[];
  /** Those that have one on this server. */
  readonly here: readonly Seat[];
  /** Those whose socket this server has just seen close. */
  readonly closed: readonly Seat[];
}

/**
 * Works out what follows from people's connecting and going away. A server stores only the comings and goings that it has
 * seen itself, so two servers that hear of each other late never contradict each other.
 */
export class Presence {
  readonly #table: TableModel;
  /** Those who had a socket on this server when it last looked. */
  readonly #here = new WeakSet<Person>();
  /** When the host was first missed, if their server died before it could store that they had gone. */
  #missed: { readonly host: Person; readonly since: number } | undefined;

  constructor(table: TableModel) {
    this.#table = table;
  }

  /** The next thing to store, if there is one. */
  nextEvent({ present, here, closed }: Sockets): Event | null {
    const { players, dependencies } = this.#table;
    for (const person of players.all) {
      const { seat, connection, hasMissedTurn, standIn } = person;
      // A socket that was lost with its server is still stored as open, so its return is told by what it would undo.
      const isBack = !this.#here.has(person) && (hasMissedTurn || standIn === "absent");
      if (here.includes(seat) && (connection !== "open" || isBack))
        return { type: "presence", seat, isPresent: true };
      if (here.includes(seat)) this.#here.add(person);
      else this.#here.delete(person);
      if (connection !== "closed" && closed.includes(seat) && !present.includes(seat))
        return { type: "presence", seat, isPresent: false };
    }
    const heir = players.all.find(({ seat }) => present.includes(seat));
    if ((this.hostChangesAt(present) ?? Infinity) <= dependencies.now() && heir)
      return { type: "host", seat: heir.seat };
    return isReadyToBegin(this.#table, present) ? { type: "start", absent: [] } : null;
  }

  /** When the host gives way, unless they come back. An outage isn't held against them. */
  hostChangesAt(present: readonly Seat[]): number | null {
    const { players, dependencies } = this.#table;
    const { host } = players;
    if (!host || present.includes(host.seat) || host.connection !== "open") this.#missed = undefined;
    else if (this.#missed?.host !== host) this.#missed = { host, since: dependencies.now() };
    if (!host || present.includes(host.seat) || !present.some((seat) => players.at(seat))) return null;
    return Math.max(this.#missed?.since ?? host.awaySince, dependencies.resumedAt()) + HOST_MAY_BE_AWAY;
  }
}
