import { chmodSync, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf } from "@parlour/core/internal";
import { SqliteAdapter, SqliteDialect, SqliteDriver } from "kysely";
import type { DatabaseConnection, Dialect, SqliteDialectConfig } from "kysely";

/** Opens a file that only its owner may read, since it holds the seeds of games in play. */
export async function sqliteDialect(name: string): Promise<Dialect> {
  const { default: Database } = await import("libsql");
  // Resolved, its name can't be taken for a URL.
  const path = resolve(name);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  if (!statSync(path).isFile()) throw new Error("it is not a file");

  const database = new Database(path);
  // This SQLite can lose commits when a second connection checkpoints, so no second one is let in.
  database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  // Only now is it known to be a database. The files that SQLite makes later take its mode.
  for (const suffix of ["", "-wal", "-shm", "-journal"]) makePrivate(realpathSync(path) + suffix);

  const config: SqliteDialectConfig = {
    database: {
      prepare: (text) => database.prepare(text),
      close() {
        try {
          // libsql's `close` leaves the log and the lock. Leaving these modes merges the one and frees the other.
          database.exec("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA schema_version");
        } catch (error) {
          const advice = `Keep ${name}-wal with it, which holds its latest moves`;
          throw new Error(`${messageOf(error)}. ${advice}.`, { cause: error });
        } finally {
          database.close();
        }
      },
    },
  };
  return dialectFor(config, () => database.inTransaction);
}

function makePrivate(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  try {
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch (error) {
    // Another user's file, which they share with a group, is theirs to share.
    if (mode & 0o007)
      throw new Error(`it is open to every user, and only its owner can change that (${messageOf(error)})`, {
        cause: error,
      });
  }
}

/** Kysely doesn't put SQLite's migrations in a transaction by itself, so a kill could leave half of one. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function dialectFor(config: SqliteDialectConfig, isInTransaction: () => boolean): Dialect {
  /** On a full disk SQLite rolls back by itself. A second rollback would fail, and its error would hide the cause. */
  class CarefulDriver extends SqliteDriver {
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (isInTransaction()) await super.rollbackTransaction(connection);
    }
  }
  return new (class extends SqliteDialect {
    override createAdapter(): SqliteAdapter {
      return new AtomicAdapter();
    }

    override createDriver(): SqliteDriver {
      return new CarefulDriver(config);
    }
  })(config);
}
