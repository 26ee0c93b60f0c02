import type { AddressInfo } from "node:net";
import { botsFor, type Roster, type Strategy } from "@parlour/bots";
import type { Game } from "@parlour/core";
import fastify, { type FastifyReply } from "fastify";
import { addApi } from "./api/api.ts";
import { httpOptions } from "./api/http-options.ts";
import type { Limits } from "./api/limits.ts";
import type { OutsideGames } from "./api/outside-games.ts";
import { addPages, pageForBadAddress } from "./api/pages.ts";
import { failureOf } from "./api/problems.ts";
import { Store } from "./store/store.ts";
import { TableRegistry } from "./tables/table-registry.ts";

/** In milliseconds. */
const TIME_FOR_A_REQUEST = 15_000;
const TIME_TO_FINISH = 5000;

export interface ServerSettings extends OutsideGames {
  readonly host: string;
  readonly port: number;
  /** A file, or a `postgres://` address. */
  readonly database: string;
  readonly games: readonly Game[];
  /** The folder of the pages and scripts. */
  readonly pages: string;
  /** The other sites that may use the API from a browser, or `*`. */
  readonly origins: readonly string[];
  /** Deletes any table that is idle this long, or none for 0. Without it, only tables that never began expire. */
  readonly keepDays?: number;
  /** Whether one proxy stands in front, whose `X-Forwarded-` headers say who is calling. */
  readonly trustProxy: boolean;
  readonly limits: Limits;
  /** Milliseconds that a request may take to arrive. Default: 15 seconds. */
  readonly requestTimeLimit?: number;
  /** Milliseconds before a bot moves. */
  readonly pause: number;
  /** Milliseconds before a table deals by itself. Default: as long as the game asks for. */
  readonly pauseBetweenRounds?: number;
  /** The bots that may sit at a game's tables. Default: the built-in ones. */
  readonly botsFor?: (game: Game) => Roster;
  /** One of those bots, which must do its thinking on another thread. */
  readonly botNamed: (game: Game, name: string) => Strategy;
  /** Is told what goes wrong that isn't a client's fault. */
  readonly report: (error: unknown) => void;
  /** Is told, in a sentence, what else whoever runs the server should know. */
  readonly log: (message: string) => void;
}

export interface RunningServer {
  readonly port: number;
  /** Takes no more requests, and finishes those in flight. */
  close(): Promise<void>;
}

/**
 * Throws an `OptionError` for a database's address that makes no sense, a `StoreError` if the database can't be used,
 * and Node's own error if the port can't.
 */
export async function startServer(given: ServerSettings): Promise<RunningServer> {
  const settings = { botsFor, ...given };
  const { host, port, database, pages, trustProxy, limits, requestTimeLimit = TIME_FOR_A_REQUEST } = settings;
  const store = await Store.open(database);
  const registry = new TableRegistry({ ...settings, store });
  const app = fastify({
    bodyLimit: limits.maxBytes,
    requestTimeout: requestTimeLimit,
    http: httpOptions(requestTimeLimit),
    // Only the nearest hop. Whatever comes before it, the caller may have written.
    trustProxy: trustProxy && ((_, hop) => hop === 0),
    return503OnClosing: false,
    frameworkErrors(error, request, reply: FastifyReply) {
      const [page, { status, problem }] = [pageForBadAddress(request), failureOf(error)];
      void (page ? reply.redirect(page) : reply.status(status).send(problem));
    },
  });

  async function close(): Promise<void> {
    // A connection that is kept alive becomes idle only once its answer has gone.
    const sweeping = setInterval(() => {
      app.server.closeIdleConnections();
    }, 100);
    const impatience = setTimeout(() => {
      app.server.closeAllConnections();
    }, TIME_TO_FINISH);
    await app.close();
    clearInterval(sweeping);
    clearTimeout(impatience);
    await registry.close();
    await store.close();
  }

  try {
    await addApi(app, { ...settings, registry });
    await addPages(app, pages, settings.scripts);
    app.get("/healthz", async () => {
      await store.ping();
      return { tablesInMemory: registry.tablesInMemory };
    });
    await app.listen({ host, port });
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (app.server.address() as AddressInfo).port, close };
}
