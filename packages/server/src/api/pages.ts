import files from "@fastify/static";
import { TableError, tableIdIn } from "@parlour/table/internal";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { scriptAddress } from "./outside-games.ts";

/** Nothing is inline, and nothing comes from elsewhere. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  // A table's address is all that it takes to sit there.
  "referrer-policy": "same-origin",
};

/** Serves the lobby, the table's page and the scripts from `folder`, and the `scripts` of outside games. */
export async function addPages(
  app: FastifyInstance,
  folder: string,
  scripts: readonly string[] = [],
): Promise<void> {
  app.addHook("onRequest", async (_, reply) => {
    reply.headers(HEADERS);
  });
  await app.register(files, { root: folder, wildcard: false });
  scripts.forEach((script, index) =>
    app.get(scriptAddress(index), (_, reply) =>
      reply.type("text/javascript; charset=utf-8").header("cache-control", "no-cache").send(script),
    ),
  );
  app.get("/t/:id", (request, reply) => {
    const link = mendedLink(request);
    return link ? reply.redirect(link) : reply.sendFile("table.html");
  });
  app.setNotFoundHandler((request, reply) => {
    const link = mendedLink(request);
    if (link) return reply.redirect(link);
    if (!wantsPage(request))
      throw new TableError({ code: "not-found", message: "There is nothing at this address." });
    // A 404 has no "not modified", so the browser is given nothing to ask that with.
    return reply.status(404).sendFile("missing.html", { etag: false, lastModified: false });
  });
}

/** Where to send a browser whose address can't even be read. Null for a program, which is told why. */
export function pageForBadAddress(request: FastifyRequest): string | null {
  return mendedLink(request) ?? (wantsPage(request) ? "/not-found" : null);
}

/** The link to the table that a request was meant for, if its own is not quite that. */
function mendedLink({ method, url }: FastifyRequest): string | null {
  const [path = ""] = url.split("?", 1);
  const id = method === "GET" || method === "HEAD" ? tableIdIn(path) : null;
  return id && path !== `/t/${id}` ? `/t/${id}` : null;
}

function wantsPage({ method, headers }: FastifyRequest): boolean {
  return method === "GET" && (headers.accept?.includes("text/html") ?? false);
}
