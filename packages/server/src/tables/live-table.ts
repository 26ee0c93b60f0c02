import type { GameRecord, Seat } from "@parlour/core";
import { TableError, type OnlineState, type OnlineTable, type Result } from "@parlour/table/internal";
import { StoreError } from "../store/database.ts";
import { Subscribers, type Subscriber } from "./subscribers.ts";
import type { Peers } from "./peers.ts";
import { PresenceKeeper } from "./presence-keeper.ts";
import { noSeat, unavailable } from "./errors.ts";
import { StoredTable, type StoredTableDependencies } from "./stored-table.ts";
import type { Uptime } from "./uptime.ts";

/** The server that wrote last acts for a table. The others give it this many milliseconds, and then step in. */
export const HEAD_START = 1000;
/** A deadline that has passed, but may yet be put back, is looked at again after this many milliseconds. */
const BETWEEN_LOOKS = 250;

export interface LiveTableDependencies extends StoredTableDependencies {
  readonly peers: Peers | null;
  readonly uptime: Uptime;
  /** Is told of a failure that no request is waiting to hear of. */
  report(error: unknown): void;
}

/** `present` are the seats that have a socket open, on any server. */
type Request = (table: OnlineTable, present: readonly Seat[]) => Result;

/** A table in this server's memory. Requests take turns, so none sees a move that isn't yet stored. */
export class LiveTable {
  readonly subscribers: Subscribers;
  readonly #dependencies: LiveTableDependencies;
  readonly #stored: StoredTable;
  readonly #presence: PresenceKeeper;
  #turns: Promise<unknown> = Promise.resolve();
  #busy = 0;
  #usedAt = Date.now();
  #timer: NodeJS.Timeout | undefined;
  #hasDeadline = false;
  #isActing = false;
  #mustActAgain = false;
  #isClosed = false;

  constructor(id: string, dependencies: LiveTableDependencies) {
    this.subscribers = new Subscribers(id, dependencies.peers);
    this.#dependencies = dependencies;
    this.#stored = new StoredTable(id, dependencies);
    this.#presence = new PresenceKeeper(this.subscribers, {
      change: (request) => this.change(request),
      fail: this.#report,
    });
  }

  get isWatched(): boolean {
    return this.subscribers.sockets.size > 0;
  }

  get hasDeadline(): boolean {
    return this.#hasDeadline;
  }

  /** Whether it must be read again. `length` is how many entries the store has, where that was looked up. */
  isBehind(length = this.#stored.length): boolean {
    return this.#busy === 0 && (this.#stored.mustBeReadAfresh || length !== this.#stored.length);
  }

  isIdleSince(time: number): boolean {
    return this.#busy === 0 && !this.#isActing && !this.isWatched && this.#usedAt < time;
  }

  state(key: string | null): Promise<OnlineState> {
    return this.#inTurn((table) => {
      if (key !== null) seatAt(table, key);
      return this.subscribers.stateFor(table, key);
    });
  }

  records(key: string | null): Promise<GameRecord[]> {
    return this.#inTurn((table) => {
      const records = table.recordsFor(seatAt(table, key));
      if (!Array.isArray(records)) throw new TableError(records);
      return records;
    });
  }

  /** Settles once the change is durable and the sockets have been told, with the state of whoever `answerTo` names. */
  change(request: Request): Promise<undefined>;
  change(request: Request, answerTo: string | null): Promise<OnlineState>;
  change(request: Request, answerTo?: string | null): Promise<OnlineState | undefined> {
    const changed = this.#inTurn(async (read) => {
      for (let table = read; ; table = await this.#read()) {
        const result = await this.#stored.write(table, (held) => request(held, this.subscribers.present));
        if (result === "overtaken") continue;
        if (result === "added") {
          this.#announce(table);
          this.subscribers.tellPeers();
          this.#plan(table, 0);
        }
        return answerTo === undefined ? undefined : this.subscribers.stateFor(table, answerTo);
      }
    });
    changed.catch(this.#sendElsewhere);
    return changed;
  }

  watch(subscriber: Subscriber): Promise<void> {
    return this.#inTurn((table) => {
      if (subscriber.key !== null) seatAt(table, subscriber.key);
      this.subscribers.sockets.add(subscriber);
      if (!this.#announce(table)) subscriber.show(this.subscribers.stateFor(table, subscriber.key));
    });
  }

  unwatch(subscriber: Subscriber): void {
    // Not before its turn to be added, or a socket that closed early would be present for ever.
    this.#turns = this.#turns.then(() => {
      this.subscribers.remove(subscriber);
    });
    this.refresh();
  }

  /** Tells the sockets of whatever has changed elsewhere. */
  refresh(): void {
    if (this.#isClosed) return;
    this.#inTurn((table) => this.#announce(table)).catch((error: unknown) => {
      if (error instanceof TableError) this.subscribers.dismiss(error);
      else this.#dependencies.report(error);
    });
  }

  /** For a table that is no longer in the store. */
  forget(): void {
    this.#turns = this.#turns.then(() => {
      this.#stored.forget();
    });
    this.refresh();
  }

  /** Makes the move of a bot or a late seat, if it is due. A bot thinks outside the queue, and holds up nobody. */
  async act(): Promise<void> {
    this.#mustActAgain = this.#isActing;
    if (this.#isActing) return;
    this.#isActing = true;
    try {
      const due = await this.#inTurn((table) => {
        if (this.#isDue(table)) return { at: table.at, decision: table.decide() };
        this.#plan(table, 0, isOnTheClock(table) ? BETWEEN_LOOKS : 0);
        return null;
      });
      const decision = await due?.decision;
      if (!due || decision === undefined) return;
      // An outage may have begun since, or someone may have come back.
      await this.change((table) => (this.#isDue(table) ? table.carryOut(decision, due.at) : null));
    } catch (error) {
      this.#report(error);
    } finally {
      this.#isActing = false;
      // The table changed while a bot was thinking, and the timer for that has already run out.
      if (this.#mustActAgain && !this.#isClosed) void this.act();
    }
  }

  /** Settles when the requests in hand are done. */
  async close(): Promise<void> {
    this.#presence.close();
    await this.#turns;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.subscribers.clear();
  }

  /** Nobody is late unless their move could have been taken up to their deadline. */
  #isDue(table: OnlineTable): boolean {
    const dueAt = table.dueAt ?? Infinity;
    return dueAt <= Date.now() && (!isOnTheClock(table) || this.#dependencies.uptime.wasUpUntil(dueAt));
  }

  /** A server that has lost the database can't stop the others' clock. Once dismissed, a client may reach one of them. */
  readonly #sendElsewhere = (error: unknown): void => {
    if (!(error instanceof StoreError) || !this.#dependencies.peers || !this.#hasDeadline) return;
    // After the request has had its reply.
    setImmediate(() => {
      this.subscribers.dismiss(unavailable());
    });
  };

  readonly #report = (error: unknown): void => {
    if (!(error instanceof TableError)) this.#dependencies.report(error);
  };

  #inTurn<Result>(work: (table: OnlineTable) => Result | Promise<Result>): Promise<Result> {
    this.#busy++;
    const result = this.#turns.then(this.#read).then(work);
    this.#turns = result.then(this.#endTurn, this.#endTurn);
    return result;
  }

  readonly #endTurn = (): void => {
    this.#busy--;
    this.#usedAt = Date.now();
  };

  readonly #read = async (): Promise<OnlineTable> => {
    const { length, mustBeReadAfresh } = this.#stored;
    const table = await this.#stored.read((midway) => this.subscribers.show(midway));
    if (length === this.#stored.length && !mustBeReadAfresh) return table;
    this.#announce(table);
    this.#plan(table, this.#dependencies.peers ? HEAD_START : 0);
    return table;
  };

  #announce(table: OnlineTable): boolean {
    const isNews = this.subscribers.show(table);
    this.#presence.follow(table);
    return isNews;
  }

  #plan({ dueAt, deadline }: OnlineTable, delay: number, soonest = 0): void {
    this.#hasDeadline = deadline !== null;
    clearTimeout(this.#timer);
    if (dueAt !== null && !this.#isClosed)
      this.#timer = setTimeout(() => void this.act(), Math.max(soonest, dueAt + delay - Date.now())).unref();
  }
}

/** Whether what is due next is that someone is late. A bot's move may come first, while a clock runs for the others. */
function isOnTheClock({ dueAt, deadline }: OnlineTable): boolean {
  return deadline !== null && deadline === dueAt;
}

/** Throws unless `key` holds a seat. */
export function seatAt(table: OnlineTable, key: string | null): Seat {
  const seat = table.seatOf(key);
  if (seat === null) throw noSeat();
  return seat;
}
