import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { botsFor } from "@parlour/bots";
import { games } from "@parlour/core";
import { CompiledQuery } from "kysely";
import { inject, onTestFinished, vi } from "vitest";
import { startServer } from "../src/server.ts";
import { openDatabase } from "../src/store/database.ts";
import { Store } from "../src/store/store.ts";
import { callerOf } from "./caller.ts";
import { emptyDatabase } from "./postgres.ts";

export const POSTGRES = inject("postgres");
const PLENTY = 1e9;

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function newDatabase() {
  return POSTGRES ? emptyDatabase(POSTGRES) : join(newFolder(), "tables.db");
}

/** Moves the time of day on, as a machine's sleep does. */
export function travel(milliseconds) {
  const now = vi.isMockFunction(Date.now) ? Date.now.getMockImplementation() : Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + milliseconds);
  onTestFinished(() => clock.mockRestore());
}

/** A server, and a way to run SQL on the connection that its store uses. */
export async function serveWithSql(settings) {
  const address = await newDatabase();
  const database = await openDatabase(address);
  vi.spyOn(Store, "open").mockResolvedValueOnce(new Store(database));
  return [await serve({ ...settings, database: address }), sqlOn(database)];
}

/** Runs SQL on a database that no server has open, and gives the last statement's rows. */
export async function runSql(address, statements, migrations) {
  const database = await openDatabase(address, migrations);
  let rows;
  for (const statement of statements) rows = await sqlOn(database)(statement);
  await database.kysely.destroy();
  return rows;
}

function sqlOn({ kysely }) {
  return async (text) => (await kysely.executeQuery(CompiledQuery.raw(text))).rows;
}

/** A real server in this process, on loopback. */
export async function serve({ limits, ...given } = {}) {
  const [pages, reports, logged] = [newFolder(), [], []];
  for (const page of ["index", "table", "missing"]) writeFileSync(join(pages, `${page}.html`), page);
  const settings = {
    host: "127.0.0.1",
    port: 0,
    database: given.database ?? (await newDatabase()),
    games,
    pages,
    origins: [],
    trustProxy: false,
    pause: 0,
    botNamed: (game, name) => botsFor(game).find((bot) => bot.name === name),
    report: (error) => reports.push(error),
    log: (message) => logged.push(message),
    limits: {
      maxBytes: 16_384,
      maxTables: PLENTY,
      maxMoves: PLENTY,
      maxRequests: PLENTY,
      maxConnections: PLENTY,
      ...limits,
    },
    ...given,
  };
  const server = await startServer(settings);
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return {
    ...callerOf(`http://127.0.0.1:${server.port}`),
    database: settings.database,
    reports,
    logged,
    close,
    async restart(changes) {
      await close();
      return serve({ ...given, database: settings.database, ...changes });
    },
  };
}
