import type { Chart, Dispatch, Phase } from "./chart.ts";
import { followFirst, settle } from "./edges.ts";
import { chartRefused, MOST_MOVES_REMEMBERED, type Referee } from "./referee.ts";
import type { Stepper } from "../definition/game.ts";
import type { AmountRange, GameTypes, Outcome, Picking, Rules, Seat } from "../definition/types.ts";

/** What every stepper of one game shares. */
export interface Compiled<T extends GameTypes> {
  readonly chart: Chart;
  readonly rules: Rules<T>;
  readonly referee: Referee<T>;
}

const NO_MOVES: readonly never[] = Object.freeze([]);
const INITIAL_EVENT = { type: "xstate.init" };

export class ChartStepper<T extends GameTypes> implements Stepper<T> {
  readonly context: T["context"];
  readonly #game: Compiled<T>;
  #phase: Phase;
  /** These two are worked out once for each position, though both a bot and the check of its move ask. */
  #moves: readonly T["move"][] | null = null;
  #pick: Picking | null = null;

  /** The stepper owns `context` from here on. */
  constructor(game: Compiled<T>, phase: Phase, context: T["context"]) {
    this.#game = game;
    this.#phase = phase;
    this.context = context;
  }

  static start<T extends GameTypes>(game: Compiled<T>, input: unknown): Stepper<T> {
    const context = game.chart.createContext(input) as T["context"];
    return new ChartStepper(game, settle(game.chart.initial, { context, event: INITIAL_EVENT }), context);
  }

  get value(): T["phase"] {
    return this.#phase.name;
  }

  get toMove(): Seat | null {
    return this.#phase.isFinal ? null : this.#game.rules.toMove(this);
  }

  get waitingFor(): readonly Seat[] {
    return this.#phase.isFinal ? [] : this.#game.referee.waitingIn(this);
  }

  get moves(): readonly T["move"][] {
    return this.#moves ?? this.#listMoves();
  }

  get amount(): AmountRange | null {
    return this.#phase.isFinal ? null : (this.#game.rules.amount?.(this) ?? null);
  }

  get pick(): Picking | null {
    if (this.#moves === null) this.#listMoves();
    return this.#pick;
  }

  get outcome(): Outcome | null {
    return this.#phase.isFinal ? this.#game.rules.outcome(this) : null;
  }

  get payoffsSoFar(): readonly number[] | null {
    return this.#game.rules.payoffsSoFar?.(this) ?? null;
  }

  view(seat: Seat | null = null): T["view"] {
    return this.#game.rules.view(this, seat);
  }

  allows(move: string): boolean {
    return !this.#phase.isFinal && this.#game.referee.allows(this, this.moves, this.#pick, move);
  }

  play(text: string): void {
    const move = this.allows(text) ? text : this.#game.referee.admit(this, text, this.#phase.isFinal);
    const { event, edge } = this.#phase.byMove.get(move) ?? this.#lookUp(move);
    const asked = { context: this.context, event };
    const target = followFirst(edge, asked);
    if (target === null) throw chartRefused(move, this.value);
    this.#phase = settle(target, asked);
    this.#moves = null;
  }

  clone(): Stepper<T> {
    return new ChartStepper(this.#game, this.#phase, this.#game.chart.copy(this.context) as T["context"]);
  }

  #listMoves(): readonly T["move"][] {
    const { isFinal } = this.#phase;
    this.#pick = isFinal ? null : (this.#game.rules.pick?.(this) ?? null);
    return (this.#moves = isFinal ? NO_MOVES : this.#game.referee.movesIn(this, this.#pick));
  }

  #lookUp(move: T["move"]): Dispatch {
    const { on, byMove } = this.#phase;
    const event = this.#game.referee.parse(move);
    const dispatch = { event, edge: on.get(event.type) ?? null };
    // Picks are too many to be worth remembering.
    if (!this.pick && byMove.size < MOST_MOVES_REMEMBERED) byMove.set(move, dispatch);
    return dispatch;
  }
}
