import { messageOf } from "@parlour/core/internal";
import { PostgresDialect, type Dialect } from "kysely";
import pg from "pg";
import { badAddress } from "./address.ts";
import { tlsAttempts } from "./tls.ts";

/** In milliseconds. A database that has stopped answering must become a refusal, and not a wait. */
export const TIME_TO_ANSWER = 10_000;

const MALFORMED =
  "the address is not of the form postgres://user:password@host:port/name?setting=value. " +
  "In a password, write / as %2F, ? as %3F and # as %23.";

// A broken connection fails its query too, which is where it is dealt with. Unheard, its event would end the process.
const ignore = (): void => undefined;

/** Finds the settings with which the address connects, and checks that its database can hold any name. */
export async function reachPostgres(address: string): Promise<pg.ClientConfig> {
  const failures: string[] = [];
  for (const settings of settingsToTry(address)) {
    const client = new pg.Client({ ...settings, query_timeout: TIME_TO_ANSWER }).on("error", ignore);
    try {
      await client.connect();
    } catch (error) {
      await client.end();
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      failures.push(messageOf(cause));
      if (isUnanswered(cause)) break;
      continue;
    }
    await checkEncoding(client).finally(() => client.end());
    return settings;
  }
  // A server without TLS is no news where the other attempt failed for a reason of its own.
  const reasons = failures.filter((reason) => failures.length === 1 || !reason.includes("not support SSL"));
  throw new Error([...new Set(reasons)].join("; "));
}

export function postgresDialect(settings: pg.ClientConfig): Dialect {
  const pool = new pg.Pool(settings);
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  // pg's own `query_timeout` could put a connection back with its transaction open, and what followed would never commit.
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) =>
    timers.set(
      client,
      setTimeout(() => void (client as unknown as pg.Client).end(), TIME_TO_ANSWER),
    ),
  );
  pool.on("release", (_, client) => {
    clearTimeout(timers.get(client));
  });
  return new PostgresDialect({ pool });
}

function settingsToTry(address: string): pg.ClientConfig[] {
  const [, base = "", path = "", search = ""] = /^(\w+:\/\/[^/?]*([^?]*))\??(.*)$/s.exec(address) ?? [];
  const query = new URLSearchParams(search);
  // Each is the sign of a password that would be taken for something else, and so might be printed.
  if (address.includes("#") || /[@=]/.test(path) || [...query.keys()].some((name) => name.includes("@")))
    throw badAddress(MALFORMED);

  // pg lets whatever the address says of TLS override its `ssl` setting.
  const others = search.split("&").filter((pair) => !pair.startsWith("ssl"));
  const connectionString = `${base}?${others.join("&")}`;
  const settings = {
    connectionString,
    connectionTimeoutMillis: TIME_TO_ANSWER / 2,
    keepAlive: true,
    enableChannelBinding: query.get("channel_binding") === "require",
    sslnegotiation: query.get("sslnegotiation") === "direct" ? ("direct" as const) : undefined,
  };
  const isUnixSocket = hostOf(connectionString).startsWith("/");
  return (isUnixSocket ? [false] : tlsAttempts(query)).map((ssl) => ({ ...settings, ssl }));
}

function hostOf(connectionString: string): string {
  try {
    return new pg.Client({ connectionString }).host;
  } catch {
    throw badAddress(MALFORMED);
  }
}

/** A server that wasn't reached has said nothing of TLS, so that is no reason to go without. */
function isUnanswered(error: unknown): boolean {
  const { syscall } = Object(error) as NodeJS.ErrnoException;
  return syscall === "connect" || syscall === "getaddrinfo" || messageOf(error).includes("timeout");
}

async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("show server_encoding");
  const encoding = String(rows[0]?.server_encoding);
  if (encoding === "UTF8") return;
  throw new Error(
    `its encoding is ${encoding}, and players' names need UTF8. Make one with createdb --encoding UTF8 --template template0`,
  );
}
