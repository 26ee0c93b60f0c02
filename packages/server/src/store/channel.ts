import type pg from "pg";
import { connectTo, type Postgres } from "./postgres.ts";

const NAME = "parlour";

/**
 * Carries short messages between the servers that share a PostgreSQL. They are sent after a commit and not in it, which
 * is several times faster, and they are lost while a connection is down. So they may only ever be hints.
 */
export class Channel {
  readonly #postgres: Postgres;
  readonly #hear: (message: string) => void;
  #client: pg.Client | null = null;

  constructor(postgres: Postgres, hear: (message: string) => void) {
    this.#postgres = postgres;
    this.#hear = hear;
  }

  /** Connects unless it is connected, and says whether it has just done so. */
  async mend(): Promise<boolean> {
    if (this.#client) return false;
    const client = await connectTo(this.#postgres).catch(() => null);
    if (!client) return false;
    client.on("error", () => void this.#drop(client));
    client.on("notification", ({ payload = "" }) => {
      try {
        this.#hear(payload);
      } catch {
        // Some other program, or version, has used the channel.
      }
    });
    try {
      await client.query(`LISTEN ${NAME}`);
      this.#client = client;
    } catch {
      await this.#drop(client);
    }
    return this.#client !== null;
  }

  /** Each must be under 8,000 bytes. */
  async send(messages: readonly string[]): Promise<void> {
    const client = this.#client;
    await client
      ?.query("SELECT pg_notify($1, message) FROM unnest($2::text[]) AS message", [NAME, messages])
      .catch(() => this.#drop(client));
  }

  async close(): Promise<void> {
    if (this.#client) await this.#drop(this.#client);
  }

  async #drop(client: pg.Client): Promise<void> {
    if (this.#client === client) this.#client = null;
    await client.end();
  }
}
