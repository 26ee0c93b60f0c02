import type { Seat } from "@parlour/core";
import { Channel } from "../store/channel.ts";
import type { Postgres } from "../store/postgres.ts";
import { unguessable } from "./secrets.ts";

/** How long hints gather before they are sent, in milliseconds. */
const GATHERING = 10;
/** A server that hasn't repeated who is present for this long is taken to have died. */
const TRUSTED_FOR = 12_000;
const HINTS_PER_MESSAGE = 80;

/** Something has changed at this table, and these seats are connected to the sender. */
type Hint = readonly [id: string, present: readonly Seat[], isNews: boolean];

interface Message {
  readonly from: string;
  readonly hints: readonly Hint[];
}

/** What the servers that share a database tell each other: which tables to read again, and who is present. */
export class Peers {
  readonly #name = unguessable();
  readonly #channel: Channel;
  readonly #onNews: (id: string) => void;
  /** By table, and then by server. */
  readonly #present = new Map<string, Map<string, { seats: readonly Seat[]; heardAt: number }>>();
  readonly #unsent = new Map<string, Hint>();
  #timer: NodeJS.Timeout | undefined;

  constructor(postgres: Postgres, onNews: (id: string) => void) {
    this.#onNews = onNews;
    this.#channel = new Channel(postgres, (message) => {
      this.#hear(JSON.parse(message) as Message);
    });
  }

  /** The seats that are connected to other servers. */
  presentAt(id: string): Seat[] {
    return [...(this.#present.get(id)?.values() ?? [])].flatMap(({ seats }) => seats);
  }

  /** Without `isNews`, it only repeats who is present. */
  tell(id: string, present: readonly Seat[], isNews: boolean): void {
    this.#unsent.set(id, [id, present, isNews || (this.#unsent.get(id)?.[2] ?? false)]);
    this.#timer ??= setTimeout(() => void this.#send(), GATHERING);
  }

  /** Call often. Says whether the connection is new, so that hints may have been missed. */
  mend(): Promise<boolean> {
    for (const [id, servers] of this.#present) {
      for (const [server, { heardAt }] of servers) {
        if (Date.now() - heardAt > TRUSTED_FOR) this.#note(server, [id, [], true]);
      }
    }
    return this.#channel.mend();
  }

  async close(): Promise<void> {
    await this.#send();
    await this.#channel.close();
  }

  async #send(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const hints = [...this.#unsent.values()];
    this.#unsent.clear();
    const messages: string[] = [];
    while (hints.length > 0)
      messages.push(JSON.stringify({ from: this.#name, hints: hints.splice(0, HINTS_PER_MESSAGE) }));
    await this.#channel.send(messages);
  }

  #hear({ from, hints }: Message): void {
    if (from !== this.#name) for (const hint of hints) this.#note(from, hint);
  }

  #note(server: string, [id, seats, isNews]: Hint): void {
    const servers = this.#present.get(id) ?? new Map<string, { seats: readonly Seat[]; heardAt: number }>();
    const hasChanged = String(servers.get(server)?.seats ?? []) !== String(seats);
    if (seats.length > 0) servers.set(server, { seats, heardAt: Date.now() });
    else servers.delete(server);
    if (servers.size > 0) this.#present.set(id, servers);
    else this.#present.delete(id);
    if (isNews || hasChanged) this.#onNews(id);
  }
}
