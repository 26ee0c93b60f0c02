import type { Chart, Edge, Phase } from "./chart.ts";
import { chartRefused, type Referee } from "./referee.ts";
import type { GameTypes, Outcome, Rules, Seat, State } from "./types.ts";

/** What every stepper of one game shares. */
export interface Compiled<T extends GameTypes> {
  readonly chart: Chart;
  readonly rules: Rules<T>;
  readonly referee: Referee<T>;
}

const NO_MOVES: readonly never[] = Object.freeze([]);
const INITIAL_EVENT = { type: "xstate.init" };

/**
 * Runs a game's chart without an actor, for search and simulation. It changes its own context in place and
 * tells no story. `clone()` it where a search branches.
 */
export class Stepper<T extends GameTypes = GameTypes> implements State<T> {
  readonly context: T["context"];
  readonly #game: Compiled<T>;
  #phase: Phase;

  /** Use `game.start()`. The stepper owns `context` from here on. */
  constructor(game: Compiled<T>, phase: Phase, context: T["context"]) {
    this.#game = game;
    this.#phase = phase;
    this.context = context;
  }

  static start<T extends GameTypes>(game: Compiled<T>, input: unknown): Stepper<T> {
    const stepper = new Stepper(game, game.chart.initial, game.chart.createContext(input) as T["context"]);
    stepper.#settle(INITIAL_EVENT);
    return stepper;
  }

  get value(): T["phase"] {
    return this.#phase.name;
  }

  /** Null when the next move needs no decision, and at the end. */
  get toMove(): Seat | null {
    return this.#phase.isFinal ? null : this.#game.rules.toMove(this);
  }

  get moves(): readonly T["move"][] {
    return this.#phase.isFinal ? NO_MOVES : this.#game.rules.moves(this);
  }

  get outcome(): Outcome | null {
    return this.#phase.isFinal ? this.#game.rules.outcome(this) : null;
  }

  view(seat: Seat | null = null): T["view"] {
    return this.#game.rules.view(this, seat);
  }

  /** Whether `move`, in its canonical spelling, is legal here. */
  allows(move: string): boolean {
    return !this.#phase.isFinal && this.#game.referee.allows(this, move);
  }

  /** Plays a move in any spelling. An illegal one throws, and changes nothing. */
  play(text: string): void {
    const { referee } = this.#game;
    const move = this.allows(text) ? text : referee.admit(this, text, this.#phase.isFinal);
    const event = referee.eventFor(move);
    const edges = this.#phase.on.get(event.type);
    if (!edges || !this.#followFirst(edges, event)) throw chartRefused(move, this.value);
    this.#settle(event);
  }

  clone(): Stepper<T> {
    return new Stepper(this.#game, this.#phase, this.#game.chart.copy(this.context) as T["context"]);
  }

  #settle(event: T["event"]): void {
    while (!this.#phase.isFinal && this.#followFirst(this.#phase.always, event));
  }

  /** Takes the first edge whose guard holds, and says whether there was one. */
  #followFirst(edges: readonly Edge[], event: T["event"]): boolean {
    const { context } = this;
    for (const { guard, updates, target } of edges) {
      if (guard !== null && !guard({ context, event })) continue;
      for (const update of updates) update(context, event);
      this.#phase = target;
      return true;
    }
    return false;
  }
}
