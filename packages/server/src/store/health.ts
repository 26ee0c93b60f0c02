import { randomUUID } from "node:crypto";
import { range } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import type { Kysely } from "kysely";
import { StoreError } from "./database.ts";
import type { Schema } from "./schema.ts";

/** In milliseconds. A server or a database that does nothing for this long has had an outage. */
export const STALL = 2000;
/** A probe that passed stands for this many milliseconds, so that asking often can't keep the disk busy. */
const PROBE_STANDS_FOR = 1000;
/** Several pages' worth, so that a probe needs more room than a move does. */
const PROBE = { rows: 32, bytes: 1000 };

/** Knows whether the database takes moves. */
export class Health {
  readonly #database: Kysely<Schema>;
  #faults = 0;
  #probing: Promise<void> | null = null;
  #passedAt = -Infinity;

  constructor(database: Kysely<Schema>) {
    this.#database = database;
  }

  /** How many queries have failed or stalled. */
  get faults(): number {
    return this.#faults;
  }

  /** Every query passes through here. Its failure becomes a `StoreError`. */
  async watch<Result>(query: Promise<Result>): Promise<Result> {
    const began = performance.now();
    try {
      const result = await query;
      if (performance.now() - began > STALL) this.#noteFault();
      return result;
    } catch (error) {
      this.#noteFault();
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      throw new StoreError(`The database failed: ${messageOf(cause)}`, { cause: error });
    }
  }

  /** Throws unless a write commits. A full or read-only database still answers reads. */
  async probe(): Promise<void> {
    if (performance.now() - this.#passedAt < PROBE_STANDS_FOR) return;
    await (this.#probing ??= this.watch(this.#database.transaction().execute(writeAndDelete))
      .then(() => void (this.#passedAt = performance.now()))
      .finally(() => (this.#probing = null)));
  }

  #noteFault(): void {
    this.#faults++;
    this.#passedAt = -Infinity;
  }
}

/** Writes where a move does, and leaves no row. */
async function writeAndDelete(database: Kysely<Schema>): Promise<void> {
  const [id, entry] = [randomUUID(), " ".repeat(PROBE.bytes)];
  const rows = range(PROBE.rows).map((position) => ({ table_id: id, position, entry }));
  await database.insertInto("tables").values({ id, plan: "", due_at: null, touched_at: 0 }).execute();
  await database.insertInto("entries").values(rows).execute();
  await database.deleteFrom("entries").where("table_id", "=", id).execute();
  await database.deleteFrom("tables").where("id", "=", id).execute();
}
