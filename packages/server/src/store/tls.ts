import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { listed } from "@parlour/core";
import { badAddress } from "./address.ts";

// pg gives `sslmode` other meanings than libpq does, and never falls back. These are libpq's.

/** Whether each attempt to connect uses TLS, in order. */
const ATTEMPTS = new Map([
  ["disable", [false]],
  ["allow", [false, true]],
  ["prefer", [true, false]],
  ["require", [true]],
  ["verify-ca", [true]],
  ["verify-full", [true]],
]);

/** The values of pg's `ssl` setting to try, in order, for an address with this query. */
export function tlsAttempts(query: URLSearchParams): (ConnectionOptions | false)[] {
  const mode = modeIn(query);
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) throw badAddress(`the values of sslmode are ${listed([...ATTEMPTS.keys()])}.`);
  return attempts.map((usesTls) => usesTls && tlsOptions(mode, query));
}

function modeIn(query: URLSearchParams): string {
  if (query.has("ssl") && query.get("ssl") !== "true") throw badAddress("write sslmode in place of ssl.");
  const usual = trustsPublicAuthorities(query) ? "verify-full" : "prefer";
  return query.has("ssl") && !query.has("sslmode") ? "require" : (setting(query, "sslmode") ?? usual);
}

function tlsOptions(mode: string, query: URLSearchParams): ConnectionOptions {
  const isPublic = trustsPublicAuthorities(query);
  if (isPublic && mode !== "verify-full") throw badAddress("sslrootcert=system needs sslmode=verify-full.");
  const ca = isPublic ? undefined : fileIn(query, "sslrootcert", "root.crt");
  if (mode === "verify-ca" && !ca)
    throw badAddress("sslmode=verify-ca needs sslrootcert, the file of the authority's certificate.");
  return {
    ca,
    crl: ca && fileIn(query, "sslcrl", "root.crl"),
    cert: fileIn(query, "sslcert", "postgresql.crt"),
    key: fileIn(query, "sslkey", "postgresql.key"),
    passphrase: query.get("sslpassword") ?? undefined,
    rejectUnauthorized: mode === "verify-full" || ca !== undefined,
    ...(mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
}

function trustsPublicAuthorities(query: URLSearchParams): boolean {
  return setting(query, "sslrootcert") === "system";
}

/** From the address, or else from a variable such as `PGSSLMODE`. An empty one isn't set. */
function setting(query: URLSearchParams, name: string): string | undefined {
  return [query.getAll(name).at(-1), process.env[`PG${name.toUpperCase()}`]].find(Boolean);
}

/** Reads the file that a setting names, or else libpq's usual one if it exists. */
function fileIn(query: URLSearchParams, name: string, usualName: string): Buffer | undefined {
  const folder = process.env.APPDATA
    ? join(process.env.APPDATA, "postgresql")
    : join(homedir(), ".postgresql");
  const path = setting(query, name) ?? [join(folder, usualName)].find(existsSync);
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw badAddress(
      `the file for ${name} can't be read (${String((error as NodeJS.ErrnoException).code)}).`,
    );
  }
}
