import cors from "@fastify/cors";
import websocket from "@fastify/websocket";
import type { Roster } from "@parlour/bots";
import type { Game } from "@parlour/core";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { TableRegistry } from "../tables/table-registry.ts";
import { serverPhrases, TableError } from "@parlour/table/internal";
import { keyOf } from "../tables/secrets.ts";
import { Connection } from "./connection.ts";
import { addressOf, Allowances, TooMany, type Limits } from "./limits.ts";
import { openApiDocument } from "./openapi.ts";
import type { OutsideGames } from "./outside-games.ts";
import { failureOf, type Failure } from "./problems.ts";
import { ROUTES } from "./routes.ts";
import { SEAT_ROUTES } from "./seat-routes.ts";
import { checked } from "./schemas.ts";

/** Milliseconds between pings. It is under the minute after which proxies close a quiet socket. */
const PULSE = 15_000;
/** How long a socket's other end gets to agree to close, in milliseconds. */
const TIME_TO_CLOSE = 1000;
const GOING_AWAY = 1001;

interface ApiSettings extends OutsideGames {
  readonly registry: TableRegistry;
  readonly games: readonly Game[];
  readonly botsFor: (game: Game) => Roster;
  readonly limits: Limits;
  readonly origins: readonly string[];
  readonly report: (error: unknown) => void;
}

interface Asked {
  Params: { id?: string; seat?: string };
  Querystring: Record<string, unknown>;
}

/** Adds the API's requests and its socket, behind the checks that all of them share. */
export async function addApi(app: FastifyInstance, settings: ApiSettings): Promise<void> {
  const { registry, games, botsFor, limits, origins, report } = settings;
  const allowances = new Allowances(limits);
  const connections = new Set<Connection>();
  const reported = (error: unknown): Failure => {
    const failure = failureOf(error);
    if (failure.status >= 500) report(error);
    return failure;
  };

  const options = { maxPayload: limits.maxBytes, closeTimeout: TIME_TO_CLOSE };
  await app.register(websocket, {
    options,
    // ws has already closed the socket, with the code that says why.
    errorHandler: () => undefined,
    async preClose() {
      await registry.settle();
      for (const socket of app.websocketServer.clients) socket.close(GOING_AWAY);
      app.websocketServer.close();
    },
  });
  await app.register(cors, {
    // Every site may read an answer, but one that isn't among the origins gets only the refusal that says so.
    origin: true,
    methods: "GET,POST,PATCH,DELETE",
    maxAge: 600,
  });

  app.setErrorHandler((error, _, reply) => {
    const { status, problem } = reported(error);
    if (error instanceof TooMany) reply.header("retry-after", error.secondsToWait);
    if (status === 401) reply.header("www-authenticate", "Bearer");
    return reply.status(status).type("application/json").send(problem);
  });
  app.addHook("onRequest", async (request, reply) => {
    await allowances.spend("requests", addressOf(request));
    if (!request.routeOptions.url?.startsWith("/api/")) {
      if (!isAllowed(request, origins)) reply.removeHeader("access-control-allow-origin");
      return;
    }
    reply.header("cache-control", "no-store");
    if (!isAllowed(request, origins))
      throw new TableError({ code: "bad-origin", ...serverPhrases.say("badOrigin") });
    // Many clients name a content type on every request, even one that has no body.
    if (!hasBody(request)) delete request.headers["content-type"];
  });

  for (const route of [...ROUTES, ...SEAT_ROUTES]) {
    app.route<Asked>({
      method: route.method,
      url: route.url,
      async handler(request, reply) {
        if (route.spends) await allowances.spend(route.spends, addressOf(request));
        const answer = await route.handle({
          registry,
          games,
          botsFor,
          outside: settings,
          id: request.params.id ?? "",
          seat: request.params.seat ?? "",
          key: keyIn(request),
          body: route.body && checked(route.body, request.body ?? (route.mayOmitBody ? {} : undefined)),
          query: request.query,
          origin: `${request.protocol}://${request.host}`,
        });
        if (typeof route.answer === "string") reply.type(route.answer);
        return reply.status(route.status).send(answer);
      },
    });
  }
  app.get("/api/openapi.json", openApiDocument);

  app.route<Asked>({
    method: "GET",
    url: "/api/tables/:id/live",
    onRequest: (request) => allowances.spend("connections", addressOf(request)),
    handler() {
      throw new TableError({ code: "bad-request", message: "This address is for a WebSocket." });
    },
    wsHandler(socket, request) {
      const address = addressOf(request);
      const connection = new Connection(socket, request.socket, {
        key: keyIn(request),
        spend: (what) => allowances.spend(what, address),
        failureOf: reported,
      });
      try {
        socket.on("close", allowances.hold(address));
        connection.subscribeTo(registry.table(request.params.id ?? ""));
        connections.add(connection);
        socket.on("close", () => connections.delete(connection));
      } catch (error) {
        connection.dismiss(error);
      }
    },
  });
  const pulse = setInterval(() => {
    for (const connection of connections) connection.checkPulse();
  }, PULSE).unref();
  app.addHook("onClose", () => {
    clearInterval(pulse);
  });
}

function hasBody({ headers }: FastifyRequest): boolean {
  return "transfer-encoding" in headers || Number(headers["content-length"]) > 0;
}

/** A browser can't set a socket's headers, so it offers its token as a subprotocol. */
function keyIn({ headers }: FastifyRequest): string | null {
  const offered = /(?:^|[ ,])token\.([^ ,]*)/.exec(headers["sec-websocket-protocol"] ?? "")?.[1];
  // Any other scheme, such as Basic, is for a proxy in front.
  const token = /^Bearer(?: +|$)(.*)/i.exec(headers.authorization ?? "")?.[1] ?? offered;
  return token === undefined ? null : keyOf(token);
}

/** CORS only hides an answer, and does nothing for a socket. Programs send no `Origin`. */
function isAllowed({ headers: { origin }, host }: FastifyRequest, origins: readonly string[]): boolean {
  if (origin === undefined || origins.includes(origin) || origins.includes("*")) return true;
  return URL.parse(origin)?.host === host;
}
