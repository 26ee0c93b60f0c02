import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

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

/** Serves the lobby, the table's page and the scripts from `folder`. */
export async function addPages(app: FastifyInstance, folder: string): Promise<void> {
  app.addHook("onRequest", async (_, reply) => {
    reply.headers(HEADERS);
  });
  await app.register(files, { root: folder, wildcard: false });
  app.get("/t/:id", (_, reply) => reply.sendFile("table.html"));
}
