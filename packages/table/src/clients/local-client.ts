import type { GameRecord, GameTypes, Seat } from "@parlour/core";
import { FOR_ANY_GAME } from "@parlour/core/internal/basics";
import type { TableHost } from "../host/host.ts";
import type { TableClient } from "../protocol/client.ts";
import type { Command, Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { TableState } from "../protocol/state.ts";
import { SharedScreen } from "./shared-screen.ts";

/** The window of whoever is at the host's own screen: one person, several, or only spectators. */
export class LocalClient<T extends GameTypes = GameTypes> implements TableClient<T> {
  readonly #host: TableHost<T>;
  readonly #isOnShow: boolean;
  readonly #people: readonly Seat[];
  readonly #sharedScreen: SharedScreen<T> | null;
  readonly #listeners = new Listeners();
  #state: TableState<T>;

  /** A table that `isOnShow` has nobody at it, and takes a script's moves for any seat. */
  constructor(host: TableHost<T>, { isOnShow = false } = {}) {
    this.#host = host;
    this.#isOnShow = isOnShow;
    this.#people = host.stateFor(null).seats.flatMap(({ isBot }, seat) => (isBot || isOnShow ? [] : seat));
    this.#sharedScreen =
      FOR_ANY_GAME && this.#people.length > 1 ? new SharedScreen(host, this.#people) : null;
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

  send(command: Command): Reply | Promise<Reply> {
    const { toMove, curtain, at } = this.state;
    if (FOR_ANY_GAME && command.type === "lift-curtain" && curtain !== null && command.at === at) {
      this.#sharedScreen?.liftCurtain();
      this.#publish();
      return null;
    }
    const mayDecide = toMove !== null && (this.#isOnShow || this.#people.includes(toMove));
    return this.#host.send(mayDecide ? toMove : null, command);
  }

  /** Without a curtain to draw: the one person, or whichever of several is to move. */
  get #viewer(): Seat | null {
    const [first = null, another] = this.#people;
    if (another === undefined) return first;
    const { toMove } = this.#host.stateFor(null);
    return this.#people.find((seat) => seat === toMove) ?? null;
  }

  #look(): TableState<T> {
    return this.#sharedScreen?.state ?? this.#host.stateFor(this.#viewer);
  }

  #publish(): void {
    this.#state = this.#look();
    this.#listeners.notify();
  }
}
