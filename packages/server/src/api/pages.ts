import files from "@fastify/static";
import type { FastifyInstance } from "fastify";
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
  app.get("/t/:id", (_, reply) => reply.sendFile("table.html"));
}
