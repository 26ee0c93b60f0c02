import ReconnectingSocket from "partysocket/ws";
import type { ClientFrame, OnlineState, ServerFrame } from "../online/messages.ts";
import type { Problem } from "../protocol/table-error.ts";

/** In milliseconds. A connection that is silent for a whole beat after a ping is taken to be dead. */
const BEAT = 4000;
const BEFORE_RESENDING = 1000;
/** The server may take the same frame a moment later. */
const PASSING_PROBLEMS = ["unavailable", "too-many"];

export interface Receiver {
  state(state: OnlineState, now: number): void;
  /** Whether frames are getting through. */
  health(isGood: boolean): void;
  /** The server has closed the socket, for this reason. */
  dismissal(problem: Problem): void;
}

/** A socket that mends itself, and sends each frame again until it is answered. */
export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #receiver: Receiver;
  readonly #unanswered = new Map<number, { text: string; settle(problem: Problem | null): void }>();
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #lastId = 0;
  #silentBeats = 0;
  #isReconnecting = false;

  /** `token` is read at each connection. Node 20 has no `WebSocket` of its own, and must be given one. */
  constructor(address: string, token: () => string | null, receiver: Receiver, WebSocket?: unknown) {
    this.#receiver = receiver;
    const protocols = (): string[] => ["parlour", ...[token() ?? []].flat().map((text) => `token.${text}`)];
    this.#socket = new ReconnectingSocket(address, protocols, {
      WebSocket,
      // Uneven, so that a restarted server doesn't get everyone at once.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 4000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.#silentBeats = 0;
      for (const { text } of this.#unanswered.values()) this.#socket.send(text);
    };
    this.#socket.onclose = this.#socket.onerror = () => {
      if (!this.#isReconnecting) receiver.health(false);
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#silentBeats = 0;
      this.#hear(JSON.parse(data) as ServerFrame);
    };
    this.#heartbeat = setInterval(() => {
      if (this.#socket.readyState !== ReconnectingSocket.OPEN) return;
      if (++this.#silentBeats > 1) this.#socket.reconnect();
      else this.#socket.send('{"type":"ping","id":0}');
    }, BEAT);
  }

  /** Settles with the server's reply, however long the connection is down. */
  ask(frame: ClientFrame): Promise<Problem | null> {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...frame, id });
    return new Promise((settle) => {
      this.#unanswered.set(id, { text, settle });
      this.#socket.send(text);
    });
  }

  /** Connects afresh on purpose, so the close that comes first is not a break. */
  reconnect(): void {
    this.#isReconnecting = true;
    this.#socket.reconnect();
    this.#isReconnecting = false;
  }

  /** Whatever is unanswered gets `why`. */
  close(why: Problem): void {
    clearInterval(this.#heartbeat);
    this.#socket.onclose = this.#socket.onerror = null;
    this.#socket.close();
    for (const asked of this.#unanswered.values()) asked.settle(why);
    this.#unanswered.clear();
  }

  #hear(frame: ServerFrame): void {
    if (frame.type === "state") this.#receiver.state(frame.state, frame.now);
    else if (frame.id !== undefined) this.#settle(frame.id, frame.problem);
    else if (frame.problem) this.#receiver.dismissal(frame.problem);
  }

  #settle(id: number, problem: Problem | null): void {
    const asked = this.#unanswered.get(id);
    if (!asked) return;
    const isPassing = PASSING_PROBLEMS.includes(problem?.code ?? "");
    this.#receiver.health(!isPassing);
    if (isPassing) {
      setTimeout(() => this.#unanswered.has(id) && this.#socket.send(asked.text), BEFORE_RESENDING);
    } else {
      this.#unanswered.delete(id);
      asked.settle(problem);
    }
  }
}
