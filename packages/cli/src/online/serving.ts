import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { games, quoted, type Game, type Language } from "@parlour/core";
import { messageOf, type AnyCatalogue } from "@parlour/core/internal";
import { startServer, StoreError, type ServerSettings } from "@parlour/server/internal";
import { findGame } from "../runners/find-game.ts";
import { botsOf, cataloguesOf } from "../runners/game-parts.ts";
import { DataError, UsageError } from "../terminal/errors.ts";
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
  readonly element: readonly string[];
  readonly trustProxy?: boolean;
}

/** Gives every language but English that the command or a game's catalogues have. */
export type OtherLanguages = (catalogues: readonly AnyCatalogue[]) => Promise<Language[]>;

/** Serves until a signal comes, and then finishes what is in flight. */
export async function serve(flags: ServeFlags, otherLanguages: OtherLanguages): Promise<void> {
  const { host, port, trustProxy = false } = flags;
  const own = await Promise.all(flags.game.map(findGame));
  const languages = new Map<Game, Language[]>();
  for (const game of own) languages.set(game, await otherLanguages(cataloguesOf(game)));
  const scripts = await Promise.all(flags.element.map(readScript));
  const server = await startServer({
    ...flags,
    // An empty variable is one that isn't set.
    database: flags.database?.length ? flags.database : join(DATA_FOLDER, "tables.db"),
    games: [...games.filter(({ id }) => !own.some((game) => game.id === id)), ...own],
    pages: fileURLToPath(new URL("pages", import.meta.url)),
    trustProxy,
    limits: flags,
    scripts,
    languagesFor: (game) => languages.get(game) ?? [],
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

/** Anyone who can reach the server can read it, so a slip of the hand mustn't publish some other file. */
async function readScript(path: string): Promise<string> {
  if (!/\.m?js$/i.test(path))
    throw new UsageError(
      `--element: ${quoted(path)} is not a bundled script, whose name ends in .js or .mjs.`,
    );
  return readFile(path, "utf8").catch((error: unknown) => {
    throw new DataError(`${path} can't be read: ${messageOf(error)}`);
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
