import { defaultOpponent } from "@parlour/bots/internal";
import { listed, ParlourError, quoted, type Game } from "@parlour/core";
import { checkPlan, type TablePlan } from "@parlour/table/internal";
import { PAGE } from "../store/store.ts";
import { Expiry } from "./expiry.ts";
import { HEAD_START, LiveTable, type LiveTableDependencies } from "./live-table.ts";
import { Peers } from "./peers.ts";
import { noSuchTable } from "./errors.ts";
import { digest, isTableId, unguessable } from "./secrets.ts";
import { Uptime } from "./uptime.ts";

/** In milliseconds. Maintenance runs at every beat, and its slower parts at every so many. */
const BEAT = 1000;
const BEATS = { betweenComparisons: 4, betweenExpiries: 600 };
const IDLE_IN_MEMORY = 30_000;

interface RegistrySettings extends Omit<
  LiveTableDependencies,
  "peers" | "uptime" | "now" | "resumedAt" | "freshSeed" | "digest" | "defaultBot"
> {
  readonly keepDays?: number;
}

/** All the tables: it opens them, holds in memory those in use, and sees that none is forgotten. */
export class TableRegistry {
  readonly #dependencies: LiveTableDependencies;
  readonly #expiry: Expiry;
  readonly #live = new Map<string, LiveTable>();
  #timer: NodeJS.Timeout | undefined;
  #maintenance: Promise<void>;

  constructor({ keepDays, ...dependencies }: RegistrySettings) {
    const peers = dependencies.store.postgres && new Peers(dependencies.store.postgres, this.#onPeerChange);
    const uptime = new Uptime(dependencies, this.#showDeadlines);
    const clock = { now: () => Date.now(), resumedAt: () => uptime.resumedAt };
    const defaultBot = (game: Game): string => defaultOpponent(dependencies.botsFor(game)).name;
    this.#dependencies = {
      ...dependencies,
      ...clock,
      defaultBot,
      peers,
      uptime,
      digest,
      freshSeed: unguessable,
    };
    this.#expiry = new Expiry(dependencies, keepDays);
    this.#maintenance = this.#beat(0);
  }

  get tablesInMemory(): number {
    return this.#live.size;
  }

  /** Gives the new table's id. Throws a `ParlourError` for a bad plan. */
  async open(asked: TablePlan): Promise<string> {
    const { games, store } = this.#dependencies;
    const game = games.find(({ id }) => id === asked.game.toLowerCase());
    if (!game) {
      const known = listed(games.map(({ id }) => id));
      throw new ParlourError("unknown-game", `There is no game ${quoted(asked.game)}. There are ${known}.`);
    }
    const id = unguessable();
    await store.create(id, checkPlan(game, this.#dependencies.botsFor(game), asked), Date.now());
    return id;
  }

  /** Whether there is such a table shows when it is first used. */
  table(id: string): LiveTable {
    if (!isTableId(id)) throw noSuchTable();
    const table = this.#live.get(id) ?? new LiveTable(id, this.#dependencies);
    this.#live.set(id, table);
    return table;
  }

  /** Waits for the requests in hand. Bots and deadlines are left to the next server. */
  async settle(): Promise<void> {
    await this.#maintenance;
    clearTimeout(this.#timer);
    await Promise.all([...this.#live.values()].map((table) => table.close()));
  }

  async close(): Promise<void> {
    await this.settle();
    await this.#dependencies.uptime.close();
    await this.#dependencies.peers?.close();
  }

  readonly #onPeerChange = (id: string): void => {
    const table = this.#live.get(id);
    if (table?.isWatched) table.refresh();
  };

  readonly #showDeadlines = (): void => {
    for (const table of this.#live.values()) if (table.isWatched && table.hasDeadline) table.refresh();
  };

  async #beat(count: number): Promise<void> {
    try {
      await this.#maintain(count);
    } catch (error) {
      this.#dependencies.report(error);
    }
    this.#timer = setTimeout(() => {
      this.#maintenance = this.#beat(count + 1);
    }, BEAT).unref();
  }

  async #maintain(count: number): Promise<void> {
    const { store, peers } = this.#dependencies;
    for (const [id, table] of this.#live) {
      if (!table.isIdleSince(Date.now() - IDLE_IN_MEMORY)) continue;
      this.#live.delete(id);
      void table.close();
    }
    if ((await peers?.mend()) === true || count % BEATS.betweenComparisons === 0)
      await this.#compareWithStore();
    for (const id of await store.dueBefore(Date.now() - HEAD_START)) void this.table(id).act();
    if (count % BEATS.betweenExpiries === 0) await this.#expiry.sweep((id) => this.#live.get(id)?.forget());
  }

  /** Makes up for lost hints, and for commits that seemed to fail and didn't. */
  async #compareWithStore(): Promise<void> {
    const { store } = this.#dependencies;
    const watched = [...this.#live].filter(([, table]) => table.isWatched);
    for (const [, table] of watched) table.subscribers.repeatPresence();
    while (watched.length > 0) {
      const some = watched.splice(0, PAGE);
      const lengths = store.isShared ? await store.lengths(some.map(([id]) => id)) : undefined;
      for (const [id, table] of some) {
        if (lengths?.has(id) === false) table.forget();
        else if (table.isBehind(lengths?.get(id))) table.refresh();
      }
    }
  }
}
