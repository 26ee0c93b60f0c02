import type { Duplex } from "node:stream";
import type { WebSocket } from "@fastify/websocket";
import { TableError, type Allowance, type OnlineState, type ServerFrame } from "@parlour/table/internal";
import type { Subscriber } from "../tables/subscribers.ts";
import { seatAt, type LiveTable } from "../tables/live-table.ts";
import { TooMany } from "./limits.ts";
import type { Failure } from "./problems.ts";
import { checked, FRAME } from "./schemas.ts";

/** A reader that is this many bytes behind is dropped. It gets the latest state when it comes back. */
const MOST_UNSENT = 256 * 1024;
/** A socket that is refused is closed with this plus the HTTP status, since a browser can't see a failed upgrade's. */
const CLOSE_CODES = 4000;

export interface Caller {
  readonly key: string | null;
  spend(what: Allowance): Promise<void>;
  failureOf(error: unknown): Failure;
}

/** One socket at one table. */
export class Connection implements Subscriber {
  readonly key: string | null;
  readonly #socket: WebSocket;
  readonly #wire: Duplex;
  readonly #caller: Caller;
  #isHeard = true;

  /** `wire` is the stream under the socket. */
  constructor(socket: WebSocket, wire: Duplex, caller: Caller) {
    this.key = caller.key;
    this.#socket = socket;
    this.#wire = wire;
    this.#caller = caller;
    socket.on("pong", () => (this.#isHeard = true));
  }

  subscribeTo(table: LiveTable): void {
    this.#socket.on("message", (data: Buffer) => void this.#answer(table, data.toString()));
    this.#socket.on("close", () => {
      table.unwatch(this);
    });
    table.watch(this).catch((error: unknown) => {
      this.dismiss(error);
    });
  }

  show(state: OnlineState): void {
    this.#send({ type: "state", state, now: Date.now() });
  }

  dismiss(why: unknown): void {
    const { status, problem } = this.#caller.failureOf(why);
    this.#send({ type: "reply", problem });
    this.#socket.close(CLOSE_CODES + status, problem.code);
  }

  /** Drops the socket if it hasn't answered since the last call. */
  checkPulse(): void {
    if (this.#isHeard) this.#socket.ping();
    else this.#socket.terminate();
    this.#isHeard = false;
  }

  async #answer(table: LiveTable, text: string): Promise<void> {
    let id: number | undefined;
    try {
      await this.#caller.spend("requests");
      const frame = checked(FRAME, parsed(text));
      ({ id } = frame);
      if (frame.type !== "ping") {
        await this.#caller.spend("moves");
        await table.change((held, present) => {
          const seat = seatAt(held, this.key);
          return frame.type === "move"
            ? held.move(seat, frame.move, frame.at)
            : held.rematch(seat, frame.at, present);
        });
      }
      this.#send({ type: "reply", id, problem: null });
    } catch (error) {
      if (error instanceof TooMany && id === undefined) this.dismiss(error);
      else this.#send({ type: "reply", id, problem: this.#caller.failureOf(error).problem });
    }
  }

  #send(frame: ServerFrame): void {
    if (this.#socket.bufferedAmount > MOST_UNSENT) this.#socket.terminate();
    // A move's state and its reply go out in one write.
    this.#wire.cork();
    process.nextTick(() => {
      this.#wire.uncork();
    });
    this.#socket.send(JSON.stringify(frame));
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new TableError({ code: "bad-request", message: "The frame is not JSON." });
  }
}
