import { messageOf } from "@parlour/core/internal";
import { PostgresDialect, type Dialect } from "kysely";
import pg from "pg";
import { badAddress } from "./address.ts";
import { BindingClient } from "./channel-binding.ts";
import { channelBindingIn, refuseUnsupported, tlsAttempts } from "./tls.ts";

/** In milliseconds. A database that has stopped answering must become a refusal, and not a wait. */
const TIME_TO_ANSWER = 10_000;

const POOL_SIZE = 10;

const MALFORMED =
  "the address is not of the form postgres://user:password@host:port/name?setting=value. " +
  "In a password, write / as %2F, ? as %3F and # as %23.";

// A broken connection fails its query too, which is where it is dealt with. Unheard, its event would end the process.
const ignore = (): void => undefined;

/** How to connect to one database. */
export interface Postgres {
  /** With TLS or without, in the order in which each new connection tries them. */
  readonly attempts: readonly pg.ClientConfig[];
  readonly Client: typeof pg.Client;
}

/** Reads an address, and checks that its database answers and can hold any name. */
export async function reachPostgres(address: string): Promise<Postgres> {
  const postgres = readAddress(address);
  const client = await connectTo(postgres);
  await checkEncoding(client).finally(() => client.end());
  return postgres;
}

/** A connection outside the pool. */
export function connectTo({ attempts, Client }: Postgres): Promise<pg.Client> {
  return firstToConnect(attempts, async (settings) => {
    const client = new Client({ ...settings, query_timeout: TIME_TO_ANSWER }).on("error", ignore);
    try {
      await client.connect();
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  });
}

/** pg's pool has one set of settings, so there is a pool for each attempt. Unless the server changes, only one is ever filled. */
export function postgresDialect({ attempts, Client }: Postgres): Dialect {
  const pools = attempts.map((settings) => newPool({ ...settings, Client }));
  let lastUsed: pg.Pool | undefined;
  async function connect(): Promise<pg.PoolClient> {
    // A pool that has a connection to spare, or all that it may have, makes no new one.
    const stocked =
      lastUsed && (lastUsed.idleCount > 0 || lastUsed.totalCount >= POOL_SIZE) ? [lastUsed] : [];
    return firstToConnect([...new Set([...stocked, ...pools])], async (pool) => {
      const client = await pool.connect();
      lastUsed = pool;
      return client;
    });
  }
  async function end(): Promise<void> {
    await Promise.all(pools.map((pool) => pool.end()));
  }
  return new PostgresDialect({ pool: { connect, end } });
}

async function firstToConnect<Attempt, Connected>(
  attempts: readonly Attempt[],
  connect: (attempt: Attempt) => Promise<Connected>,
): Promise<Connected> {
  const failures: string[] = [];
  for (const attempt of attempts) {
    try {
      return await connect(attempt);
    } catch (error) {
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      failures.push(messageOf(cause));
      if (isUnanswered(cause)) break;
    }
  }
  // A server without TLS is no news where the other attempt failed for a reason of its own.
  const reasons = failures.filter((reason) => failures.length === 1 || !reason.includes("not support SSL"));
  throw new Error([...new Set(reasons)].join("; "));
}

function newPool(settings: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ ...settings, max: POOL_SIZE });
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
  return pool;
}

function readAddress(address: string): Postgres {
  const [, base = "", path = "", search = ""] = /^(\w+:\/\/[^/?]*([^?]*))\??(.*)$/s.exec(address) ?? [];
  const query = new URLSearchParams(search);
  // Each is the sign of a password that would be taken for something else, and so might be printed.
  if (address.includes("#") || /[@=]/.test(path) || [...query.keys()].some((name) => name.includes("@")))
    throw badAddress(MALFORMED);
  refuseUnsupported(query);
  const binding = channelBindingIn(query);

  // pg lets whatever the address says of TLS override its `ssl` setting.
  const others = search.split("&").filter((pair) => !pair.startsWith("ssl"));
  const connectionString = `${base}?${others.join("&")}`;
  const settings = {
    connectionString,
    connectionTimeoutMillis: TIME_TO_ANSWER / 2,
    keepAlive: true,
    enableChannelBinding: binding !== "disable",
    sslnegotiation: query.get("sslnegotiation") === "direct" ? ("direct" as const) : undefined,
  };
  const isUnixSocket = hostOf(connectionString).startsWith("/");
  return {
    attempts: (isUnixSocket ? [false] : tlsAttempts(query)).map((ssl) => ({ ...settings, ssl })),
    Client: binding === "require" ? BindingClient : pg.Client,
  };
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
