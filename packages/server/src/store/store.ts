import { setImmediate } from "node:timers/promises";
import type { Entry, TablePlan } from "@parlour/table/internal";
import { sql, type Kysely } from "kysely";
import { openDatabase, type Database } from "./database.ts";
import { Health } from "./health.ts";
import type { Schema } from "./schema.ts";

/** The most rows in one statement, or in one answer. */
export const PAGE = 500;
const HOUR = 3_600_000;

/** When a table last changed, and when it must next act by itself. */
interface Times {
  readonly changedAt: number;
  readonly dueAt: number | null;
}

export interface Addition {
  readonly id: string;
  readonly position: number;
  readonly entry: Entry;
  readonly before: Times;
  readonly dueAt: number | null;
}

export type ServerRow = Schema["parlour_servers"];

interface Waiting extends Addition {
  resolve(isAdded: boolean): void;
  reject(error: unknown): void;
}

/** Which tables to delete. Times are of a table's last entry. */
interface Expiry {
  readonly idleSince: number;
  /** Those idle since before this are passed over. */
  readonly notBefore: number;
  readonly sparesBegun: boolean;
}

/** Keeps each table's plan and entries. Whatever goes wrong is a `StoreError`. */
export class Store {
  /** How to reach the database, if it is PostgreSQL. */
  readonly postgres: Database["postgres"];
  readonly health: Health;
  readonly #database: Kysely<Schema>;
  readonly #waiting: Waiting[] = [];
  #writing: Promise<void> | null = null;
  #lastCommit: Promise<unknown> = Promise.resolve();

  constructor({ kysely, postgres }: Database) {
    this.#database = kysely;
    this.postgres = postgres;
    this.health = new Health(kysely);
  }

  static async open(address: string): Promise<Store> {
    return new Store(await openDatabase(address));
  }

  /** Whether other servers may be writing too. */
  get isShared(): boolean {
    return this.postgres !== null;
  }

  async create(id: string, plan: TablePlan, now: number): Promise<void> {
    const row = { id, plan: JSON.stringify(plan), due_at: null, touched_at: now };
    await this.health.watch(this.#database.insertInto("tables").values(row).execute());
  }

  async plan(id: string): Promise<TablePlan | undefined> {
    const query = this.#database.selectFrom("tables").select("plan").where("id", "=", id);
    const row = await this.health.watch(query.executeTakeFirst());
    return row && (JSON.parse(row.plan) as TablePlan);
  }

  /** At most a `PAGE` of them. */
  async entries(id: string, from: number): Promise<Entry[]> {
    const query = this.#database.selectFrom("entries").select("entry").where("table_id", "=", id);
    const rows = await this.health.watch(
      query.where("position", ">=", from).orderBy("position").limit(PAGE).execute(),
    );
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  }

  /**
   * Settles once the entry is durable, or with false if another has its position. Those that come together share one
   * commit, so a table may have only one waiting.
   */
  add(addition: Addition): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, ...addition });
      this.#writing ??= this.#writeAll();
    });
  }

  /** The tables that should have acted by themselves before `time`. */
  async dueBefore(time: number): Promise<string[]> {
    const query = this.#database.selectFrom("tables").select("id").where("due_at", "<", time);
    return (await this.health.watch(query.execute())).map(({ id }) => id);
  }

  /** How many entries each has. One that is gone is left out. Takes at most a `PAGE`. */
  async lengths(ids: readonly string[]): Promise<Map<string, number>> {
    const length = sql<number>`coalesce((select max(position) + 1 from entries where table_id = tables.id), 0)`;
    const query = this.#database.selectFrom("tables").select(["id", length.as("length")]);
    const rows = await this.health.watch(query.where("id", "in", ids).execute());
    return new Map(rows.map((row) => [row.id, row.length]));
  }

  /** Deletes up to a `PAGE` of tables, and says which. */
  deleteIdle({ idleSince, notBefore, sparesBegun }: Expiry): Promise<string[]> {
    const work = async (database: Kysely<Schema>): Promise<string[]> => {
      const isIdle = sql<boolean>`touched_at < ${idleSince - HOUR} and touched_at >= ${notBefore - HOUR}`;
      // A name can't pass for a seed, since its quotes are escaped.
      const neverBegan = sql<boolean>`not exists (
        select 1 from entries where table_id = tables.id and entry like '%"seed":%')`;
      const idle = database.selectFrom("tables").select("id").where(isIdle).limit(PAGE);
      const some = sparesBegun ? idle.where(neverBegan) : idle;
      const gone = database.deleteFrom("tables").where("id", "in", some).where(isIdle).returning("id");
      const ids = (await gone.execute()).map(({ id }) => id);
      if (ids.length > 0) await database.deleteFrom("entries").where("table_id", "in", ids).execute();
      return ids;
    };
    return this.health.watch(this.#database.transaction().execute(work));
  }

  /** Writes this server's row, and gives the other servers'. Rows last written before `expiredAt` are dropped. */
  async checkIn(own: ServerRow, expiredAt: number): Promise<ServerRow[]> {
    const { health } = this;
    const write = this.#database.insertInto("parlour_servers").values(own);
    await health.watch(write.onConflict((conflict) => conflict.column("name").doUpdateSet(own)).execute());
    const others = this.#database.selectFrom("parlour_servers").selectAll().where("name", "!=", own.name);
    const rows = await health.watch(others.execute());
    if (rows.some((row) => row.seen_at < expiredAt))
      await health.watch(
        this.#database.deleteFrom("parlour_servers").where("seen_at", "<", expiredAt).execute(),
      );
    return rows;
  }

  /** Settles when the commit in hand has succeeded or failed. */
  async caughtUp(): Promise<void> {
    await Promise.allSettled([this.#lastCommit]);
  }

  /** Throws unless a move could be stored now. */
  ping(): Promise<void> {
    return this.health.probe();
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.health.watch(this.#database.destroy());
  }

  async #writeAll(): Promise<void> {
    do {
      await setImmediate();
      // In one order on every server, so that two commits can't each wait for the other.
      const group = this.#waiting.splice(0, PAGE).sort((one, other) => (one.id < other.id ? -1 : 1));
      try {
        const added = await (this.#lastCommit = this.health.watch(this.#commit(group)));
        for (const waiting of group) waiting.resolve(added.has(waiting.id));
      } catch (error) {
        for (const waiting of [...group, ...this.#waiting.splice(0)]) waiting.reject(error);
      }
    } while (this.#waiting.length > 0);
    this.#writing = null;
  }

  #commit(group: readonly Addition[]): Promise<Set<string>> {
    const retimed = group.filter(changesTimes);
    if (retimed.length === 0) return insert(this.#database, group);
    return this.#database.transaction().execute(async (database) => {
      const added = await insert(database, group);
      const rows = retimed
        .filter(({ id }) => added.has(id))
        .map(({ id, dueAt, entry }) => sql`(${id}, ${asTime(dueAt)}, ${asTime(entry.time)})`);
      if (rows.length > 0) {
        await sql`update tables set due_at = times.column2, touched_at = times.column3
          from (values ${sql.join(rows)}) as times where id = times.column1`.execute(database);
      }
      return added;
    });
  }
}

function asTime(time: number | null): unknown {
  return sql`cast(${time} as double precision)`;
}

function changesTimes({ before, dueAt, entry }: Addition): boolean {
  return dueAt !== before.dueAt || Math.floor(entry.time / HOUR) !== Math.floor(before.changedAt / HOUR);
}

/** Gives the tables whose entry got its position. */
async function insert(database: Kysely<Schema>, group: readonly Addition[]): Promise<Set<string>> {
  const rows = await database
    .insertInto("entries")
    .values(
      group.map(({ id, position, entry }) => ({ table_id: id, position, entry: JSON.stringify(entry) })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning("table_id")
    .execute();
  return new Set(rows.map((row) => row.table_id));
}
