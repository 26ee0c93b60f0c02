import type { BegunState, Command, RemoteClient, Reply, TableClient } from "@parlour/table/internal";
import type { Waiting } from "./waiting.ts";

/** Holds a remote table's states back until each has been shown, so that a move answers the one on the screen. */
export class PacedClient implements TableClient {
  readonly #table: RemoteClient;
  readonly #waiting: Waiting;
  /** The one on the screen, and then one for each later `at`. */
  readonly #states: BegunState[];

  /** The table's game must have begun. */
  constructor(table: RemoteClient, waiting: Waiting) {
    this.#table = table;
    this.#waiting = waiting;
    this.#states = [table.state];
    table.subscribe(() => {
      if (this.#states.at(-1)?.at === table.state.at) this.#states.pop();
      this.#states.push(table.state);
    });
  }

  get state(): BegunState {
    return this.#states[0] ?? this.#table.state;
  }

  get isBehind(): boolean {
    return this.#states.length > 1;
  }

  /** Whether the decision on the screen has been settled. Another seat's choice, made at the same time, leaves it open. */
  get isOutdated(): boolean {
    const [{ askedAt }, latest] = [this.state, this.#table.state];
    return this.isBehind && (latest.askedAt !== askedAt || latest.moves.length === 0);
  }

  showNext(): void {
    this.#states.shift();
  }

  subscribe(listener: () => void): () => void {
    return this.#table.subscribe(listener);
  }

  /** If the table has moved on, the next state explains that better than a refusal would. */
  async send(command: Command): Promise<Reply> {
    const reply = await this.#waiting.forReply(Promise.resolve(this.#table.send(command)));
    return this.isOutdated || this.#table.link === "gone" ? null : reply;
  }
}
