import { chmodSync, copyFileSync, cpSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Migrator } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/store/database.ts";
import { storeAsFirstVersion } from "./first-version.ts";
import { emptyDatabase, query } from "./postgres.ts";
import { newDatabase, newFolder, POSTGRES, runSql, serve } from "./servers.ts";

const modesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777]));
const PRIVATE = { "tables.db": 0o600, "tables.db-wal": 0o600 };

function workIn(folder) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}

describe("a file", () => {
  test("is private in a folder that isn't, and whole by itself after a clean stop", async () => {
    const [folder, copy] = [newFolder(), join(newFolder(), "copy.db")];
    chmodSync(folder, 0o755);
    const server = await serve({ database: join(folder, "tables.db") });
    const table = await server.begin();
    await table.move(0, "a1", 0);
    expect(modesIn(folder)).toEqual(PRIVATE);
    await server.close();
    expect(readdirSync(folder)).toEqual(["tables.db"]);
    copyFileSync(server.database, copy);
    expect((await (await serve({ database: copy })).same(table).state()).at).toBe(1);
  });

  test("that others could read is made private, with the log that a kill left, even through a link", async () => {
    const [first, folder, link] = [newFolder(), newFolder(), join(newFolder(), "link.db")];
    const table = await (await serve({ database: join(first, "tables.db") })).begin();
    cpSync(first, folder, { recursive: true });
    for (const name of Object.keys(PRIVATE)) chmodSync(join(folder, name), 0o664);
    symlinkSync(join(folder, "tables.db"), link);
    expect((await (await serve({ database: link })).same(table).state()).status).toBe("playing");
    expect(modesIn(folder)).toEqual(PRIVATE);
  });

  test("that is no database keeps its mode", async () => {
    const folder = newFolder();
    writeFileSync(join(folder, "notes"), "These are no tables. ".repeat(100));
    chmodSync(join(folder, "notes"), 0o644);
    await expect(openDatabase(join(folder, "notes"))).rejects.toThrow("not a database");
    await expect(openDatabase(folder)).rejects.toThrow("it is not a file");
    expect(modesIn(folder)).toEqual({ notes: 0o644 });
  });

  test.each(["my tables.db", "data/tables.db", "./a=b:c@d.db"])("may be named %s", async (name) => {
    const folder = newFolder();
    workIn(folder);
    await runSql(name, []);
    expect(statSync(join(folder, name)).size).toBeGreaterThan(0);
  });
});

test.each([
  "host=127.0.0.1 password=hush",
  "Server=127.0.0.1;Password=hush",
  "mysql://me:hush@127.0.0.1/db",
  "jdbc:postgresql://127.0.0.1/db?password=hush",
  "postgresql+psycopg://me:hush@127.0.0.1/db",
  "postgres:/me:hush@127.0.0.1/db",
  '"postgres://me:hush@127.0.0.1/db"',
  " postgres://me:hush@127.0.0.1/db",
  "me:hush@127.0.0.1/db",
  "127.0.0.1:5432",
  "file:tables.db",
  ":memory:",
  "$DATABASE_URL",
  "postgres://me:hush@127.0.0.1:port/db",
  "postgres://127.0.0.1:1/hush@127.0.0.1/db",
  "postgres://127.0.0.1:1?hush@127.0.0.1/db",
  "postgres://127.0.0.1:1#hush@127.0.0.1/db",
  "postgres://127.0.0.1:1/db password=hush",
  "postgres://127.0.0.1:1/db?sslmode=require password=hush",
  "postgres://127.0.0.1:1/db?sslrootcert=hush",
  "postgres://127.0.0.1:1/db?sslrootcert=system&sslmode=require",
])("%s is refused as a wrong call, makes no file, and isn't repeated", async (address) => {
  const folder = newFolder();
  workIn(folder);
  const refusal = await openDatabase(address).catch((error) => error);
  expect(refusal).toMatchObject({ option: "database", message: expect.not.stringContaining("hush") });
  expect(readdirSync(folder)).toEqual([]);
});

describe("beside another application that uses Kysely", () => {
  /** Runs its migrations, as it would at each start, and gives their error. */
  async function migrateOther(address, { migrationTableSchema, forgetsParlour } = {}) {
    const { kysely: db } = await openDatabase(address);
    const up = ({ schema }) => schema.createTable("orders").addColumn("id", "text").execute();
    const provider = { getMigrations: async () => ({ "001-orders": { up } }) };
    const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
    const own = ["tables", "entries", "parlour_servers", "parlour_migration", "parlour_migration_lock"];
    if (forgetsParlour) for (const table of own) await db.schema.dropTable(table).execute();
    await db.destroy();
    return error;
  }

  test.each(POSTGRES ? [undefined, "shop"] : [undefined])(
    "both work, with its migrations in schema %s",
    async (schema) => {
      const database = await newDatabase();
      await migrateOther(database, { migrationTableSchema: schema, forgetsParlour: true });
      const server = await serve({ database });
      expect((await (await server.begin()).move(0, "a1", 0)).status).toBe(200);
      await server.close();
      expect(await migrateOther(database, { migrationTableSchema: schema })).toBeUndefined();
    },
  );

  test("the first version's migration is taken out of that application's list", async () => {
    const database = await newDatabase();
    await storeAsFirstVersion(database);
    expect(await migrateOther(database)).toBeUndefined();
    expect(await runSql(database, ["select id from tables"])).toHaveLength(1);
  });

  test("a table of its own that has one of Parlour's names is named", async () => {
    const database = await newDatabase();
    await runSql(database, ["create table entries (id text)"], {});
    await expect(openDatabase(database)).rejects.toThrow(/"entries" already exists, and is not Parlour's/);
  });
});

describe.skipIf(!POSTGRES)("a PostgreSQL", () => {
  test("keeps apart two Parlours in schemas of their own", async () => {
    const database = await newDatabase();
    const table = await (await serve({ database })).begin();
    const apart = `${database}?options=-csearch_path=games`;
    await expect(openDatabase(apart)).rejects.toThrow("search_path names no schema");
    await query(database, "create schema games");
    expect(await (await serve({ database: apart })).same(table).state()).toMatchObject({ code: "no-table" });
  });

  test.each(["LATIN1", "SQL_ASCII"])("in %s is refused, and left empty", async (encoding) => {
    const database = await emptyDatabase(POSTGRES, `encoding ${encoding} locale 'C' template template0`);
    await expect(openDatabase(database)).rejects.toThrow(`its encoding is ${encoding}`);
    expect((await query(database, "select * from pg_tables where schemaname = 'public'")).rows).toEqual([]);
  });
});
