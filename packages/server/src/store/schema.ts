import type { Kysely, Migration } from "kysely";

/** Times are milliseconds since 1970. */
export interface Schema {
  tables: {
    id: string;
    /** A `TablePlan`, as JSON. */
    plan: string;
    /** When the table must next act by itself. Any server that finds this past takes the table up. */
    due_at: number | null;
    /** Less than an hour behind its last entry, which spares most moves a second write. */
    touched_at: number;
  };
  entries: {
    table_id: string;
    /** Counts from 0. With the table, it is the key that settles every race. */
    position: number;
    /** An `Entry`, as JSON. */
    entry: string;
  };
  /** The servers that share a PostgreSQL. Each writes its own row, by its own clock. */
  parlour_servers: {
    name: string;
    /** When it was last able to take a move. */
    seen_at: number;
    /** When the last outage that it knows of ended. */
    resumed_at: number;
  };
}

/** Run in the order of their names. One that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-tables-and-entries": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("tables")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("plan", "text", (column) => column.notNull())
        // A double holds any time exactly, and pg would give a bigint as text.
        .addColumn("due_at", "double precision")
        .addColumn("touched_at", "double precision", (column) => column.notNull())
        .execute();
      await schema.createIndex("tables_by_due_at").on("tables").column("due_at").execute();
      await schema
        .createTable("entries")
        .addColumn("table_id", "text", (column) => column.notNull())
        .addColumn("position", "integer", (column) => column.notNull())
        .addColumn("entry", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("entries_key", ["table_id", "position"])
        .execute();
    },
  },
  "002-servers": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("parlour_servers")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("seen_at", "double precision", (column) => column.notNull())
        .addColumn("resumed_at", "double precision", (column) => column.notNull())
        .execute();
    },
  },
  // It changes no table. It keeps out an older server, which would misread the entries of a table that has a host.
  "003-hosts": { up: () => Promise.resolve() },
};
