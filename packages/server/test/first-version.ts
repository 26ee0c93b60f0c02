import { readFileSync } from "node:fs";
import { MIGRATIONS } from "../src/store/schema.ts";
import { runSql } from "./servers.ts";

/** Makes the database as the first release left it, which listed its migration under Kysely's usual names. */
export async function storeAsFirstVersion(address) {
  const dump = readFileSync(new URL("first-version.sql", import.meta.url), "utf8");
  const statements = [
    ...dump.split(";\n").filter(Boolean),
    "create table kysely_migration (name varchar(255) not null primary key, timestamp varchar(255) not null)",
    "insert into kysely_migration select * from parlour_migration",
    "alter table parlour_migration_lock rename to kysely_migration_lock",
    "drop table parlour_migration",
  ];
  await runSql(address, statements, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 1)));
}
