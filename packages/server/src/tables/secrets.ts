import { hash, randomBytes } from "node:crypto";

/** 128 bits from the system's cryptographic source: a table's id, a seat's token, or a game's seed. */
export function unguessable(): string {
  return randomBytes(16).toString("hex");
}

export function isTableId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** Enough to tell that a text has changed by accident. Digests are stored, so this never changes. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 8);
}

/** All that is kept of a token. A token is too random to need salt or a slow hash. */
export function keyOf(token: string): string {
  return hash("sha256", token, "base64url");
}
