import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf } from "@parlour/core/internal/basics";
import { Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from "kysely";
import type { Dialect, Migration } from "kysely";
import pg from "pg";
import { MIGRATIONS, type Schema } from "./schema.ts";

/** The database is down, full, or not fit to use. */
export class StoreError extends Error {}

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address);
}

/** In milliseconds. A database that has stopped answering must become a refusal, and not a wait. */
export const TIME_TO_ANSWER = 10_000;

export function postgresSettings(address: string): pg.ClientConfig {
  return { connectionString: address, connectionTimeoutMillis: TIME_TO_ANSWER / 2, keepAlive: true };
}

/** Opens a file or a `postgres://` address, and brings its schema up to date. */
export async function openDatabase(address: string, migrations = MIGRATIONS): Promise<Kysely<Schema>> {
  let database: Kysely<Schema> | undefined;
  try {
    database = new Kysely({ dialect: isPostgres(address) ? postgres(address) : await sqlite(address) });
    await migrate(database, migrations);
    return database;
  } catch (error) {
    await database?.destroy();
    // An address may hold a password.
    const name = isPostgres(address) ? "The PostgreSQL database" : address;
    throw new StoreError(`${name} can't be used: ${reasonFor(error)}`, { cause: error });
  }
}

function reasonFor(error: unknown): string {
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if (message.includes("database is locked")) return "another server has it. To run several, use PostgreSQL.";
  if (message.startsWith("corrupted migrations")) return "a newer Parlour has written to it.";
  return `${message}.`;
}

function postgres(address: string): Dialect {
  const pool = new pg.Pool(postgresSettings(address));
  // A broken connection fails its query too, which is where it is dealt with. Unheard, these would end the process.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  // pg's own `query_timeout` could put a connection back with its transaction open, and what followed would never commit.
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) =>
    timers.set(
      client,
      setTimeout(() => void (client as unknown as pg.Client).end(), TIME_TO_ANSWER),
    ),
  );
  pool.on("release", (_, client) => {
    clearTimeout(timers.get(client));
  });
  return new PostgresDialect({ pool });
}

async function sqlite(path: string): Promise<Dialect> {
  const { default: Database } = await import("libsql");
  // The file holds the seeds of games in play. Resolved, its name can't be taken for a URL.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Database(resolve(path));
  // This SQLite can lose commits when a second connection checkpoints, so no second one is let in.
  database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  return new AtomicSqliteDialect({ database });
}

/** Kysely doesn't put SQLite's migrations in a transaction by itself, so a kill could leave half of one. */
class AtomicSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new (class extends SqliteAdapter {
      override get supportsTransactionalDdl(): boolean {
        return true;
      }
    })();
  }
}

async function migrate(db: Kysely<Schema>, migrations: Record<string, Migration>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
