import { ParlourError } from "../../basics/errors.ts";
import { listed, quoted } from "../../basics/phrases.ts";
import type { GameTypes, Rules, State, Words } from "../definition/types.ts";

const MOST_MOVES_LISTED = 9;

/** Reads moves and says why one isn't legal. The session and the stepper share it, so they refuse alike. */
export class Referee<T extends GameTypes> {
  readonly #rules: Rules<T>;
  readonly #words: Words<T>;
  readonly #events = new Map<T["move"], T["event"]>();

  constructor(rules: Rules<T>, words: Words<T>) {
    this.#rules = rules;
    this.#words = words;
  }

  /** The canonical form of a move in any spelling. Throws an `unknown-move` error. */
  readMove(text: unknown): T["move"] {
    if (typeof text !== "string")
      throw new ParlourError("unknown-move", `A move is text, not ${quoted(text)}.`);
    const { notation } = this.#words;
    return notation.format(notation.parse(text.trim().toLowerCase().replace(/\s+/g, " ")));
  }

  /** The chart's event for a legal move. A game has few distinct moves, so each is parsed once. */
  eventFor(move: T["move"]): T["event"] {
    let event = this.#events.get(move);
    if (!event) this.#events.set(move, (event = this.#words.notation.parse(move)));
    return event;
  }

  /** Whether a canonical move is legal in an unfinished game that lists `moves`. */
  allows(moves: readonly T["move"][], move: T["move"]): boolean {
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- On a frozen list, V8 is far slower at anything else.
    for (let index = 0; index < moves.length; index++) if (moves[index] === move) return true;
    return this.#rules.unlistedMoves?.includes(move) ?? false;
  }

  /** The canonical form of a move that is legal in `state`. Otherwise throws the reason. */
  admit(state: State<T>, text: unknown, isOver: boolean): T["move"] {
    if (isOver) throw new ParlourError("game-over", `The game is over, so ${quoted(text)} can't be played.`);
    const move = this.readMove(text);
    if (this.allows(this.#rules.moves(state), move)) return move;
    throw new ParlourError("illegal-move", this.#refusal(state, move));
  }

  #refusal(state: State<T>, move: T["move"]): string {
    const reason = this.#words.refusal?.(this.#rules.view(state, this.#rules.toMove(state)), move);
    if (reason !== undefined) return reason;
    const moves = this.#rules.moves(state);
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
