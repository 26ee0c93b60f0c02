import type { AnyStateMachine } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
import { LONGEST_TEXT } from "../../basics/limits.ts";
import { listed, quoted } from "../../basics/english.ts";
import { amountIn, isInRange } from "../definition/amount.ts";
import type { GameDefinition } from "../definition/game.ts";
import type { GameTypes, Offer, Rules, State, Words } from "../definition/types.ts";

const MOST_MOVES_LISTED = 9;
/** Most games have few distinct moves, so each is looked up once. With amounts there is no end to them. */
export const MOST_MOVES_REMEMBERED = 2_000;

/** Reads moves and says why one isn't legal. The session and the stepper share it, so they refuse alike. */
export class Referee<T extends GameTypes> {
  readonly #machine: AnyStateMachine;
  readonly #rules: Rules<T>;
  readonly #words: Words<T>;
  readonly #events = new Map<T["move"], T["event"]>();

  constructor({ machine, rules, words }: GameDefinition<T, AnyStateMachine>) {
    this.#machine = machine;
    this.#rules = rules;
    this.#words = words;
  }

  /** The canonical form of a move in any spelling. Throws an `unknown-move` error. */
  readMove(text: unknown, offer?: Offer<T["move"]>): T["move"] {
    if (typeof text !== "string")
      throw new ParlourError("unknown-move", `A move is text, not ${quoted(text)}.`);
    if (text.length > LONGEST_TEXT)
      throw new ParlourError("unknown-move", `${quoted(text)} is too long to be a move.`);
    const { notation } = this.#words;
    const tidy = text.trim().toLowerCase().replace(/\s+/g, " ");
    return notation.format(notation.parse((offer && notation.spellOut?.(tidy, offer)) ?? tidy));
  }

  /** The chart's event for a legal move. */
  eventFor(move: T["move"]): T["event"] {
    const known = this.#events.get(move);
    if (known) return known;
    const event = this.#words.notation.parse(move);
    if (this.#events.size < MOST_MOVES_REMEMBERED) this.#events.set(move, event);
    return event;
  }

  /** Whether a canonical move is legal in an unfinished game that lists `moves`. */
  allows(state: State<T>, moves: readonly T["move"][], move: T["move"]): boolean {
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- On a frozen list, V8 is far slower at anything else.
    for (let index = 0; index < moves.length; index++) if (moves[index] === move) return true;
    if (!this.#rules.unlistedMoves?.includes(move))
      return isInRange(move, this.#rules.amount?.(state) ?? null);
    return this.#machine.root.states[state.value]?.transitions.has(this.eventFor(move).type) ?? false;
  }

  /** The canonical form of a move that is legal in `state`. Otherwise throws the reason. */
  admit(state: State<T>, text: unknown, isOver: boolean): T["move"] {
    if (isOver) throw new ParlourError("game-over", `The game is over, so ${quoted(text)} can't be played.`);
    const offer = { moves: this.#rules.moves(state), amount: this.#rules.amount?.(state) ?? null };
    const move = this.readMove(text, offer);
    if (this.allows(state, offer.moves, move)) return move;
    throw new ParlourError("illegal-move", this.#refusal(state, offer, move));
  }

  #refusal(state: State<T>, { moves, amount }: Offer, move: T["move"]): string {
    const reason = this.#words.refusal?.(this.#rules.view(state, this.#rules.toMove(state)), move);
    if (reason !== undefined) return reason;
    if (amount && amountIn(move, amount) !== null) {
      return `${quoted(move)} can't be played: the amount is from ${amount.min} to ${amount.max}.`;
    }
    const advice = moves.length <= MOST_MOVES_LISTED ? ` Play ${listed(moves.map(quoted), "or")}.` : "";
    return `${quoted(move)} can't be played now.${advice}`;
  }
}

export function chartRefused(move: string, phase: string): ParlourError {
  return new ParlourError(
    "bad-game",
    `The rules allow "${move}", but the chart doesn't take it in "${phase}".`,
  );
}
