import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { games } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { startServer, StoreError, type ServerSettings } from "@parlour/server/internal";
import { findGame } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { DataError } from "../terminal/errors.ts";
import { locationOf } from "../terminal/error-location.ts";
import { withStopSignal } from "../terminal/interrupt.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { DATA_FOLDER } from "./data-folder.ts";
import { houseBots } from "./house-bots.ts";

/** The same error is printed at most this often, in milliseconds. */
const REPEAT_INTERVAL = 10_000;

type Passed = Pick<ServerSettings, "host" | "port" | "origins" | "keepDays" | "pause">;

export interface ServeFlags extends Passed, Readonly<ServerSettings["limits"]> {
  readonly database?: string;
  readonly game: readonly string[];
  readonly trustProxy?: boolean;
}

/** Serves until a signal comes, and then finishes what is in flight. */
export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, trustProxy = false } = flags;
  const own = await Promise.all(flags.game.map(findGame));
  const server = await startServer({
    ...flags,
    // An empty variable is one that isn't set.
    database: flags.database?.length ? flags.database : join(DATA_FOLDER, "tables.db"),
    games: [...games.filter(({ id }) => !own.some((game) => game.id === id)), ...own],
    pages: fileURLToPath(new URL("pages", import.meta.url)),
    trustProxy,
    limits: flags,
    botsFor: botsOf,
    botNamed: houseBots(),
    report: errorLogger(),
    log,
  }).catch((error: unknown) => {
    if (error instanceof StoreError) throw new DataError(error.message);
    const { code, syscall } = Object(error) as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new DataError(`Port ${port} is in use. Choose another with --port.`);
    throw syscall ? new DataError(`Can't listen on ${host}, port ${port}: ${messageOf(error)}.`) : error;
  });

  await withStopSignal(async (stop) => {
    stdout.print(addressesOf(host).map((address) => `Parlour is at http://${address}:${server.port}`));
    if (host === "127.0.0.1") stderr.say("Only this machine can reach it. For friends, add --host 0.0.0.0.");
    await once(stop, "abort");
    await server.close().catch((error: unknown) => {
      if (!(error instanceof StoreError)) throw error;
      log(error.message);
    });
  });
}

/** "Every interface" is no address that a friend could type. */
function addressesOf(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = interfaces.filter(({ family, internal }) => family === "IPv4" && !internal);
  return outward.length > 0 ? outward.map(({ address }) => address) : ["127.0.0.1"];
}

function log(message: string): void {
  stderr.say(`${new Date().toISOString()} ${message}`);
}

/** A database that is down fails every request, and one line says as much as thousands. */
function errorLogger(): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    const message = messageOf(error) + locationOf(error);
    if (recent.has(message)) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_INTERVAL).unref();
    log(message);
  };
}
