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

/** What libpq can be asked to insist on, and pg can't, with the values that ask for nothing. To ignore one would be unsafe. */
const UNSUPPORTED = new Map([
  ["gssencmode", ["disable", "prefer"]],
  ["require_auth", []],
  ["requirepeer", []],
  ["requiressl", ["0"]],
  ["service", []],
  ["ssl_max_protocol_version", ["TLSv1.3"]],
  ["ssl_min_protocol_version", ["TLSv1", "TLSv1.1", "TLSv1.2"]],
  ["sslcertmode", ["allow"]],
  ["sslcrldir", []],
]);

export function refuseUnsupported(query: URLSearchParams): void {
  for (const [name, harmless] of UNSUPPORTED) {
    const value = setting(query, name);
    if (value !== undefined && !harmless.includes(value))
      throw badAddress(
        `Parlour can't honour ${name}. Take it out of the address, or unset ${variableFor(name)}.`,
      );
  }
}

/** Whether the server must prove, in the exchange of passwords, that it is the other end of this TLS connection. */
export function channelBindingIn(query: URLSearchParams): "disable" | "prefer" | "require" {
  const value = setting(query, "channel_binding") ?? "prefer";
  if (value === "disable" || value === "prefer" || value === "require") return value;
  throw badAddress("the values of channel_binding are disable, prefer and require.");
}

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
  // `ssl=true` stands for `sslmode=require`, and the last of them counts. An empty mode is a mistake, and no default.
  const [name, mode] = [...query].findLast(([key]) => key === "ssl" || key === "sslmode") ?? [];
  return name === "ssl" ? "require" : (mode ?? setting(query, "sslmode") ?? usual);
}

function tlsOptions(mode: string, query: URLSearchParams): ConnectionOptions {
  const isPublic = trustsPublicAuthorities(query);
  if (isPublic && mode !== "verify-full") throw badAddress("sslrootcert=system needs sslmode=verify-full.");
  const ca = isPublic ? undefined : fileIn(query, "sslrootcert", "root.crt");
  if (mode.startsWith("verify-") && !ca && !isPublic) {
    const orPublic = mode === "verify-full" ? ", or sslrootcert=system for the public authorities" : "";
    throw badAddress(
      `sslmode=${mode} needs sslrootcert, the file of the authority's certificate${orPublic}.`,
    );
  }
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
  return [query.getAll(name).at(-1), process.env[variableFor(name)]].find(Boolean);
}

function variableFor(name: string): string {
  return `PG${name.replaceAll("_", "").toUpperCase()}`;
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
