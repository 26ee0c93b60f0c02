import { Migrator, sql, type Kysely, type Migration } from "kysely";
import type { Schema } from "./schema.ts";

// Under Kysely's usual names, its list of migrations would be shared with any other application that uses Kysely.
const MIGRATION_TABLE = "parlour_migration";
const USUAL_TABLE = "kysely_migration";

export async function migrate(
  db: Kysely<Schema>,
  migrations: Record<string, Migration>,
  isPostgres: boolean,
): Promise<void> {
  const hasUsualTable = isPostgres
    ? (await schemaOf(db, USUAL_TABLE)) !== undefined
    : (await db.introspection.getTables({ withInternalKyselyTables: true })).some(
        ({ name }) => name === USUAL_TABLE,
      );
  const all = Object.entries(migrations).map(
    ([name, migration], index) =>
      [name, index === 0 && hasUsualTable ? unlessListed(name, migration) : migration] as const,
  );
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(all)) },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    // Without one, Kysely takes a table of that name in any schema for its own.
    migrationTableSchema: isPostgres ? await ownSchema(db) : undefined,
  }).migrateToLatest();
  if (error) throw error as Error;
}

/** The first release listed its one migration in the usual table. If it is there it has run, and only its row moves. */
function unlessListed(name: string, migration: Migration): Migration {
  return {
    async up(db) {
      const isOurs = sql<boolean>`name = ${name}`;
      const listed = await sql`select name from ${sql.table(USUAL_TABLE)} where ${isOurs}`.execute(db);
      if (listed.rows.length === 0) await migration.up(db);
      else await sql`delete from ${sql.table(USUAL_TABLE)} where ${isOurs}`.execute(db);
    },
  };
}

async function ownSchema(db: Kysely<Schema>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  const schema = (await schemaOf(db, MIGRATION_TABLE)) ?? rows[0]?.name;
  if (!schema) throw new Error("its search_path names no schema that this user may use");
  return schema;
}

/** Where PostgreSQL's search path finds a table that this user may read. */
async function schemaOf(db: Kysely<Schema>, table: string): Promise<string | undefined> {
  const { rows } = await sql<{ nspname: string }>`
    select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where pg_class.oid = to_regclass(${table}) and has_table_privilege(pg_class.oid, 'select')`.execute(db);
  return rows[0]?.nspname;
}
