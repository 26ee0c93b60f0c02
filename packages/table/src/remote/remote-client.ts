import type { BegunState, OnlineState } from "../online/messages.ts";
import { remotePhrases } from "../online/phrases.ts";
import { Autoplay, hasAutomaticMoves } from "../protocol/autoplay.ts";
import type { TableClient } from "../protocol/client.ts";
import type { Command, Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import { problemIn, TableError, type Problem } from "../protocol/table-error.ts";
import { Connection } from "./connection.ts";
import type { ServerApi } from "./server-api.ts";

/** In milliseconds, while a game is played out. What a decision has led to, such as a showdown, takes longer to see. */
const PAUSE = { usual: 600, afterDecision: 1500 };
/** No move is this long, and the server would close the socket on a far longer one. */
const LONGEST_MOVE = 200;
const LASTING_PROBLEMS = ["no-table", "no-game", "rules-changed", "bad-origin"];
const NOT_ONLINE: Problem = { code: "not-possible", ...remotePhrases.say("noUndoOrHint") };
const CLOSED: Problem = { code: "not-possible", ...remotePhrases.say("closed") };

/**
 * `connecting` is the first connection, or a deliberate one with another token, as on sitting down or leaving. `lost` is a
 * break, which mends itself. `gone` is for good: the server has no such table, can't play it, or refuses this site.
 */
export type Link = "connecting" | "open" | "lost" | "gone";

/** The client of one seat at a server's table, or of a spectator. */
export class RemoteClient implements TableClient {
  /** Is called when the server doesn't know the seat's token. The client then comes back as a spectator's. */
  onTokenRefused: (() => void) | undefined;
  /** While the seat's token is being replaced, the old socket sees the table as a spectator does, and isn't listened to. */
  isChangingToken = false;
  readonly #server: ServerApi;
  readonly #id: string;
  readonly #connection: Connection;
  readonly #listeners = new Listeners();
  readonly #autoplay = new Autoplay();
  #token: string | null;
  /** Whether the server said that it doesn't know the token. It is offered again after the next break. */
  #isTokenRefused = false;
  #link: Link = "connecting";
  #whyGone: Problem | null = null;
  #known: OnlineState | null = null;
  #begun: BegunState | null = null;
  /** How far the server's clock is ahead of this one. */
  #skew = 0;
  #playOutTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: ServerApi, id: string, token: string | null, WebSocket?: unknown) {
    this.#server = server;
    this.#id = id;
    this.#token = token;
    this.#connection = new Connection(
      server.socketOf(id),
      () => this.token,
      {
        state: (state, now) => {
          if (this.isChangingToken && state.seat === null) return;
          this.#skew = now - Date.now();
          this.#link = "open";
          this.#take(state);
        },
        health: (isGood) => {
          if (!isGood && this.#link === "open") this.#isTokenRefused = false;
          if (!isGood && !this.#known) this.#askWhy();
          this.#setLink(isGood ? "open" : "lost");
        },
        dismissal: this.#dismiss,
      },
      WebSocket,
    );
  }

  get link(): Link {
    return this.#link;
  }

  /** For a table that is `gone` though the server still has it, why it can't be played. */
  get whyGone(): Problem | null {
    return this.#whyGone;
  }

  /** Null for a spectator, and while the server doesn't know the seat's. */
  get token(): string | null {
    return this.#isTokenRefused ? null : this.#token;
  }

  /** The server's last word, which may be that the table is waiting for people. */
  get known(): OnlineState | null {
    return this.#known;
  }

  /** The last game that was seen. Throws until one has begun. */
  get state(): BegunState {
    if (!this.#begun) throw new Error("No game has begun.");
    return this.#begun;
  }

  /** Null without a clock. */
  get secondsLeft(): number | null {
    const deadline = this.#known?.deadline;
    return deadline ? Math.max(0, Math.ceil((deadline - this.#skew - Date.now()) / 1000)) : null;
  }

  /** `listener` hears of each change of `link` too. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** A move or a rematch is sent until it is answered, and its state comes before its reply. */
  send(command: Command): Reply | Promise<Reply> {
    const { type, at } = command;
    if (this.#link === "gone") return CLOSED;
    if (type === "rematch") return this.#connection.ask({ type, at });
    if (type === "move") return this.#connection.ask({ type, move: command.move.slice(0, LONGEST_MOVE), at });
    if (type !== "play-out") return NOT_ONLINE;
    // Against other people, nobody's choice is repeated for them.
    this.#autoplay.mode = command.playOut === "off" ? "off" : "to-decisions";
    if (this.#known) this.#take(this.#known);
    return null;
  }

  /** Looks through another seat's eyes, or a spectator's. */
  useToken(token: string | null): void {
    this.#token = token;
    this.#isTokenRefused = false;
    if (this.#link === "gone") return;
    this.#connection.reconnect();
    this.#setLink("connecting");
  }

  close(): void {
    clearTimeout(this.#playOutTimer);
    this.#connection.close(CLOSED);
  }

  readonly #dismiss = (problem: Problem): void => {
    const { code } = problem;
    if (code === "no-seat") {
      this.#isTokenRefused = true;
      this.onTokenRefused?.();
    }
    if (!LASTING_PROBLEMS.includes(code)) return;
    this.#whyGone = code === "no-table" ? null : problem;
    this.close();
    this.#setLink("gone");
  };

  /** A browser isn't told why a socket was refused, but a plain request is. */
  #askWhy(): void {
    this.#server.state(this.#id).catch((error: unknown) => {
      if (error instanceof TableError && error.code === "bad-origin") this.#dismiss(problemIn(error));
    });
  }

  #setLink(link: Link): void {
    if (link === this.#link) return;
    this.#link = link;
    this.#listeners.notify();
  }

  #take(state: OnlineState): void {
    clearTimeout(this.#playOutTimer);
    if (state.status !== "playing" || state.seat === null) this.#autoplay.mode = "off";
    this.#known = state.status === "waiting" ? state : (this.#begun = this.#playingOut(state));
    this.#listeners.notify();
  }

  /**
   * The server knows nothing of playing out. This client sends each move that needs no decision. Where the table
   * deals by itself it offers none, so that nobody cuts short the others' look at the last round.
   */
  #playingOut(state: BegunState): BegunState {
    const { toMove, lastMove, outcome, can, at } = state;
    if (state.dealsItself)
      return toMove === null ? { ...state, moves: [], goesOn: state.dealsAt !== null } : state;
    const move = this.#autoplay.moveFor(state);
    const pause = typeof lastMove?.seat === "number" ? PAUSE.afterDecision : PAUSE.usual;
    if (move !== undefined)
      this.#playOutTimer = setTimeout(() => void this.send({ type: "move", move, at }), pause);
    const offersPlayOut = can.play && toMove === null && hasAutomaticMoves(state);
    return {
      ...state,
      playOut: this.#autoplay.mode,
      goesOn: move !== undefined,
      can: offersPlayOut ? { ...can, playOut: !outcome } : can,
    };
  }
}
