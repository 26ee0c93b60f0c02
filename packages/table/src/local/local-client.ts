import type { GameRecord, GameTypes, Seat } from "@parlour/core";
import type { TableHost } from "../host/host.ts";
import { Autoplay, hasAutomaticMoves, type Schedule } from "../protocol/autoplay.ts";
import type { TableClient } from "../protocol/client.ts";
import { STALE, type Command, type Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { TableState } from "../protocol/state.ts";
import { SharedScreen } from "./shared-screen.ts";

/** The client of whoever is at the host's own screen: one person, several, or only spectators. It replies at once. */
export class LocalClient<T extends GameTypes = GameTypes> implements TableClient<T> {
  readonly #host: TableHost<T>;
  readonly #isReadOnly: boolean;
  readonly #people: readonly Seat[];
  readonly #hasOnlyBots: boolean;
  readonly #sharedScreen: SharedScreen<T> | null;
  readonly #autoplay: Autoplay<T>;
  readonly #listeners = new Listeners();
  #state: TableState<T>;
  #schedule: Schedule | null = null;
  #hasHadAutomaticMoves = false;
  /** Cancels the automatic move that is scheduled, or that a bot is thinking about. */
  #cancelMove: (() => void) | undefined;

  /** A table that `isReadOnly` has nobody at it, and takes a script's moves for any seat. */
  constructor(host: TableHost<T>, { isReadOnly = false } = {}) {
    const { seats } = host.stateFor(null);
    this.#host = host;
    this.#isReadOnly = isReadOnly;
    this.#people = seats.flatMap(({ isBot }, seat) => (isBot || isReadOnly ? [] : seat));
    this.#hasOnlyBots = seats.every(({ isBot }) => isBot);
    this.#sharedScreen = this.#people.length > 1 ? new SharedScreen(host, this.#people) : null;
    this.#autoplay = new Autoplay(this.#hasOnlyBots ? "to-decisions" : "off");
    this.#state = this.#look();
    host.subscribe(() => {
      this.#sharedScreen?.follow();
      this.#publish();
    });
  }

  get state(): TableState<T> {
    return this.#state;
  }

  get record(): GameRecord<T> {
    return this.#host.record;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Has the bots move, and the game play itself out, at this pace. Without a schedule, each such move waits for a `go-on`. */
  setSchedule(schedule: Schedule | null): void {
    this.#schedule = schedule;
    this.#scheduleMove();
  }

  send(command: Command): Reply | Promise<Reply> {
    const { curtain, at } = this.state;
    // The host judges a move's `at`, which may be an earlier one.
    if (command.at !== at && command.type !== "move") return STALE;
    if (command.type === "go-on") return this.#goOn(() => this.state.goesOn);
    if (command.type === "play-out") this.#autoplay.mode = command.playOut;
    else if (command.type === "lift-curtain" && curtain !== null) this.#sharedScreen?.liftCurtain();
    else return this.#host.send(this.#sender, command);
    this.#publish();
    return null;
  }

  /** The seat that a command comes from. One person may choose before their turn, and several take turns at the screen. */
  get #sender(): Seat | null {
    const { toMove, seat } = this.state;
    if (toMove !== null && (this.#isReadOnly || this.#people.includes(toMove))) return toMove;
    return toMove === null ? null : seat;
  }

  /** Makes the next automatic move, if it `isWanted` still once a bot has thought of it. */
  async #goOn(isWanted: () => boolean): Promise<Reply> {
    const { at, goesOn } = this.state;
    const decision = goesOn ? await (this.#autoplayMove(this.state) ?? this.#host.askBot()) : undefined;
    if (decision === undefined || at !== this.state.at || !isWanted()) return STALE;
    this.#host.play(decision);
    return null;
  }

  /** Behind a curtain, the state on the screen lacks the moves of the seat that is to move. */
  #autoplayMove(state: TableState<T>): T["move"] | undefined {
    return this.#autoplay.moveFor(state.curtain === null ? state : this.#host.stateFor(state.curtain));
  }

  #look(): TableState<T> {
    const state = this.#sharedScreen?.state ?? this.#host.stateFor(this.#people[0] ?? null);
    this.#autoplay.follow(state);
    const playOut = this.#autoplay.mode;
    // A bot always answers a person. With nobody at the table, a pause holds the bots too.
    const botMoves = state.goesOn && (!this.#hasOnlyBots || playOut !== "off");
    this.#hasHadAutomaticMoves ||= hasAutomaticMoves(state);
    // What is playing itself out can be paused at any moment.
    const offersPlayOut =
      this.#hasOnlyBots || hasAutomaticMoves(state) || (playOut !== "off" && this.#hasHadAutomaticMoves);
    return Object.assign(state, {
      playOut,
      goesOn: botMoves || this.#autoplayMove(state) !== undefined,
      can: Object.assign(state.can, MAY_DO_ANYTHING, offersPlayOut && { playOut: !state.outcome }),
    });
  }

  #publish(): void {
    this.#state = this.#look();
    this.#scheduleMove();
    this.#listeners.notify();
  }

  #scheduleMove(): void {
    this.#cancelMove?.();
    this.#cancelMove = undefined;
    if (!this.#schedule || !this.state.goesOn) return;
    let isWanted = true;
    const unschedule = this.#schedule(() => this.#goOn(() => isWanted));
    this.#cancelMove = () => {
      isWanted = false;
      unschedule();
    };
  }
}

const MAY_DO_ANYTHING = { play: true, rematch: true, replaceMatch: true };
