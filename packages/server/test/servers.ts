import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { botsFor } from "@parlour/bots";
import { games } from "@parlour/core";
import { inject, onTestFinished } from "vitest";
import { startServer } from "../src/server.ts";
import { callerOf } from "./caller.ts";
import { emptyDatabase } from "./postgres.ts";

export const POSTGRES = inject("postgres");
const PLENTY = 1e9;

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function newDatabase() {
  return POSTGRES ? emptyDatabase(POSTGRES) : join(newFolder(), "tables.db");
}

/** An address at which a closed database opens again. libsql keeps its lock until it is collected, so a file is copied. */
export function reopened(database) {
  if (POSTGRES) return database;
  const folder = newFolder();
  cpSync(dirname(database), folder, { recursive: true });
  return join(folder, "tables.db");
}

/** A real server in this process, on loopback. */
export async function serve({ limits, ...given } = {}) {
  const [pages, reports] = [newFolder(), []];
  for (const page of ["index", "table"]) writeFileSync(join(pages, `${page}.html`), page);
  const settings = {
    host: "127.0.0.1",
    port: 0,
    database: given.database ?? (await newDatabase()),
    games,
    pages,
    origins: [],
    keepDays: 30,
    trustProxy: false,
    pause: 0,
    botNamed: (game, name) => botsFor(game).find((bot) => bot.name === name),
    report: (error) => reports.push(error),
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
    close,
    async restart(changes) {
      await close();
      return serve({ ...given, database: reopened(settings.database), ...changes });
    },
  };
}
