import type { AnyStateMachine } from "xstate";
import type { Translations } from "../../language/language.ts";
import type { Wording } from "./wording.ts";
import type { OrAsText } from "../options/option-set.ts";
import type { Random } from "../chance/random.ts";
import type { GameInput } from "./input.ts";
import type { AmountRange, GameTypes, Outcome, Picking, Rules, Seat, State, Words } from "./types.ts";

export interface GameDefinition<
  T extends GameTypes,
  Machine extends AnyStateMachine,
  Books = Translations<Wording<T>>,
> {
  /** An ordinary XState machine, whose input is a `GameInput`. */
  readonly machine: Machine;
  readonly rules: Rules<T>;
  readonly words: Words<T>;
  /** Its words in other languages, by tag. */
  readonly translations?: Books;
}

export interface Game<
  T extends GameTypes = GameTypes,
  Machine extends AnyStateMachine = AnyStateMachine,
  Books = Translations<Wording<T>>,
> extends GameDefinition<T, Machine, Books> {
  readonly id: string;
  /** The canonical form of a move in any spelling. Throws an `unknown-move` error. */
  readMove(text: string): T["move"];
  /** A new game on the stepper. For narration, undo and a record, use a `Session`. */
  start(input?: GameInput<T["givenOptions"] | OrAsText<T["givenOptions"]> | T["options"]>): Stepper<T>;
  /** A stepper on a state that fits the view, with the secrets drawn afresh. Needs `rules.imagine`. */
  imagine(view: T["view"], seat: Seat | null, random: Random): Stepper<T>;
}

/**
 * Runs a game's chart without an actor, for search and simulation. It changes its own context in place and
 * tells no story. `clone()` it where a search branches.
 */
export interface Stepper<T extends GameTypes = GameTypes> extends State<T> {
  /** Null when the next move needs no decision, and at the end. */
  readonly toMove: Seat | null;
  /** Every seat that has a decision to make now, with `toMove` first. */
  readonly waitingFor: readonly Seat[];
  readonly moves: readonly T["move"][];
  /** The range on offer, where a move takes an amount. */
  readonly amount: AmountRange | null;
  /** The things on offer, where a move picks several. */
  readonly pick: Picking | null;
  readonly outcome: Outcome | null;
  /** Between the rounds of a game that has `rules.payoffsSoFar`. Otherwise null. */
  readonly payoffsSoFar: readonly number[] | null;
  /** What `seat` may know, or a spectator if it is left out. */
  view(seat?: Seat | null): T["view"];
  /** Whether `move`, in its canonical spelling, is legal here. */
  allows(move: string): boolean;
  /** Plays a move in any spelling. An illegal one throws, and changes nothing. */
  play(move: string): void;
  clone(): Stepper<T>;
}
