import type { OnlineTable, Result } from "@parlour/table/internal";
import type { Subscribers } from "./subscribers.ts";

interface Table {
  change(request: (table: OnlineTable) => Result): Promise<unknown>;
  fail(error: unknown): void;
}

/** Stores what follows from a table's sockets: who has come or gone, a new host, and a game that was waiting for someone. */
export class PresenceKeeper {
  readonly #subscribers: Subscribers;
  readonly #table: Table;
  #isStoring = false;
  #hostChangesAt: number | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(subscribers: Subscribers, table: Table) {
    this.#subscribers = subscribers;
    this.#table = table;
  }

  /** Call whenever the table or its sockets may have changed. */
  follow(table: OnlineTable): void {
    if (this.#isStoring || this.#isClosed) return;
    const sockets = this.#subscribers.socketsAt(table);
    if (table.hasToNote(sockets)) void this.#store();
    else this.#settle(table);
  }

  /** Sockets that close because the server stops are not stored as people who have gone. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #store(): Promise<void> {
    this.#isStoring = true;
    const note = (table: OnlineTable): Result => {
      const result = this.#isClosed ? null : table.noteSockets(this.#subscribers.socketsAt(table));
      if (result !== null) return result;
      this.#isStoring = false;
      this.#settle(table);
      return null;
    };
    try {
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- `note` ends the loop.
      while (this.#isStoring) await this.#table.change(note);
    } catch (error) {
      this.#isStoring = false;
      this.#table.fail(error);
    }
  }

  #settle(table: OnlineTable): void {
    this.#subscribers.closedKeys.clear();
    const time = table.hostChangesAt(this.#subscribers.present);
    if (time === this.#hostChangesAt) return;
    this.#hostChangesAt = time;
    clearTimeout(this.#timer);
    if (time === null || this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.#hostChangesAt = null;
      if (!this.#isStoring) void this.#store();
    }, time - Date.now()).unref();
  }
}
