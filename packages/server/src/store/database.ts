import { isOptionError } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { Kysely } from "kysely";
import { checkFileName, isPostgres } from "./address.ts";
import { migrate } from "./migrate.ts";
import { postgresDialect, reachPostgres, type Postgres } from "./postgres.ts";
import { MIGRATIONS, type Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

/** The database is down, full, or not fit to use. */
export class StoreError extends Error {}

export interface Database {
  readonly kysely: Kysely<Schema>;
  /** How to make another connection, or null for a file. */
  readonly postgres: Postgres | null;
}

/** Opens a file or a `postgres://` address, and brings its schema up to date. Any other address is an `OptionError`. */
export async function openDatabase(address: string, migrations = MIGRATIONS): Promise<Database> {
  if (!isPostgres(address)) checkFileName(address);
  let kysely: Kysely<Schema> | undefined;
  try {
    const postgres = isPostgres(address) ? await reachPostgres(address) : null;
    kysely = new Kysely({ dialect: postgres ? postgresDialect(postgres) : await sqliteDialect(address) });
    await migrate(kysely, migrations, postgres !== null);
    return { kysely, postgres };
  } catch (error) {
    await Promise.allSettled([kysely?.destroy()]);
    if (isOptionError(error)) throw error;
    // An address may hold a password.
    const name = isPostgres(address) ? "The PostgreSQL database" : address;
    throw new StoreError(`${name} can't be used: ${reasonFor(error)}`, { cause: error });
  }
}

function reasonFor(error: unknown): string {
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if (message.includes("database is locked")) return "another server has it. To run several, use PostgreSQL.";
  if (message.startsWith("corrupted migrations")) return "a newer Parlour has written to it.";
  if (message.endsWith("already exists"))
    return `${message}, and is not Parlour's. Give Parlour a database or a schema of its own.`;
  return `${message}.`;
}
