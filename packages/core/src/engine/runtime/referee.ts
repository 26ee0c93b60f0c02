import type { AnyStateMachine } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
import { LONGEST_TEXT } from "../../basics/limits.ts";
import { quoted } from "../../basics/english.ts";
import type { Said, Translations } from "../../language/language.ts";
import { translatedIn } from "../../language/phrasebook.ts";
import { amountIn, isInRange } from "../definition/amount.ts";
import type { GameDefinition } from "../definition/game.ts";
import { canonicalPick, isCanonicalPick, leftToPick, pickedIn, withPick } from "../definition/picking.ts";
import { asOffered, tidied } from "../definition/spelling.ts";
import type { GameTypes, Offer, Picking, Rules, Seat, State, Words } from "../definition/types.ts";
import { refereePhrases } from "./phrases.ts";

/** Most games have few distinct moves, so each is looked up once. With amounts there is no end to them. */
export const MOST_MOVES_REMEMBERED = 2_000;

/** Reads moves and says why one isn't legal. The session and the stepper share it, so they refuse alike. */
export class Referee<T extends GameTypes> {
  readonly #machine: AnyStateMachine;
  readonly #rules: Rules<T>;
  readonly #words: Words<T>;
  readonly #translations: Translations<object>;
  readonly #events = new Map<T["move"], T["event"]>();

  constructor(game: GameDefinition<T, AnyStateMachine>) {
    this.#machine = game.machine;
    this.#rules = game.rules;
    this.#words = game.words;
    this.#translations = game.translations ?? {};
  }

  /** The moves that are listed in an unfinished game. */
  movesIn(state: State<T>, pick: Picking | null): readonly T["move"][] {
    const moves = this.#rules.moves(state);
    return pick ? withPick(moves, pick) : moves;
  }

  /** The seats that have a decision to make in an unfinished game. */
  waitingIn(state: State<T>): readonly Seat[] {
    const toMove = this.#rules.toMove(state);
    if (toMove === null) return [];
    const together = this.#rules.waitingFor?.(state) ?? [];
    return together.length > 0 ? [...together] : [toMove];
  }

  /** The canonical form of a move in any spelling. Throws an `unknown-move` error. */
  readMove(text: unknown, offer?: Offer<T["move"]>): T["move"] {
    if (typeof text !== "string")
      throw new ParlourError("unknown-move", `A move is text, not ${quoted(text)}.`);
    if (text.length > LONGEST_TEXT)
      throw new ParlourError("unknown-move", refereePhrases.say("tooLong", quoted(text)));
    const { notation } = this.#words;
    const offered = offer && asOffered(text, offer, notation);
    if (offered !== undefined) return offered;
    const tidy = tidied(text, notation);
    try {
      const move = notation.format(notation.parse((offer && notation.spellOut?.(tidy, offer)) ?? tidy));
      return canonicalPick(move, offer?.pick) ?? move;
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      if (tidy !== text && this.#isCanonical(text)) return text;
      throw new ParlourError(error.code, this.#said(error.message, "unknownMove", tidy));
    }
  }

  /** The chart's event for a legal move. */
  parse(move: T["move"]): T["event"] {
    return this.#words.notation.parse(move);
  }

  /** The same, remembered. */
  eventFor(move: T["move"]): T["event"] {
    const known = this.#events.get(move);
    if (known) return known;
    const event = this.parse(move);
    if (this.#events.size < MOST_MOVES_REMEMBERED) this.#events.set(move, event);
    return event;
  }

  /** Whether a canonical move is legal in an unfinished game that lists `moves`. */
  allows(state: State<T>, moves: readonly T["move"][], pick: Picking | null, move: T["move"]): boolean {
    return moves.includes(move) || this.#allowsUnlisted(state, pick, move);
  }

  /** The canonical form of a move that is legal in `state`. Otherwise throws the reason. */
  admit(state: State<T>, text: unknown, isOver: boolean): T["move"] {
    if (isOver) throw new ParlourError("game-over", refereePhrases.say("gameOver", text));
    const pick = this.#rules.pick?.(state) ?? null;
    const offer = {
      moves: this.movesIn(state, pick),
      amount: this.#rules.amount?.(state) ?? null,
      pick,
    };
    const move = this.readMove(text, offer);
    if (this.allows(state, offer.moves, pick, move)) return move;
    throw new ParlourError("illegal-move", this.#objection(state, offer, move));
  }

  #allowsUnlisted(state: State<T>, pick: Picking | null, move: T["move"]): boolean {
    if (!this.#rules.unlistedMoves?.includes(move))
      return (
        isInRange(move, this.#rules.amount?.(state) ?? null) ||
        isCanonicalPick(move, pick) ||
        (this.#rules.seating?.allows(state, move) ?? false)
      );
    return this.#machine.root.states[state.value]?.transitions.has(this.eventFor(move).type) ?? false;
  }

  /** A notation that has capitals may read nothing but its own spelling. */
  #isCanonical(text: string): boolean {
    const { notation } = this.#words;
    try {
      return notation.format(notation.parse(text)) === text;
    } catch {
      return false;
    }
  }

  #objection(state: State<T>, { moves, amount, pick }: Offer, move: T["move"]): Said {
    const view = this.#rules.view(state, this.#rules.toMove(state));
    const message = this.#words.refusal?.(view, move);
    if (message !== undefined) return this.#said(message, "refusal", view, move);
    const picked = pick && pickedIn(move, pick);
    if (pick && picked) return objectionToPick(picked, pick);
    if (pick && moves.every((listed) => pickedIn(listed, pick)))
      return refereePhrases.say("mustPick", pick.count, moves[0] ?? "");
    return amount && amountIn(move, amount) !== null
      ? refereePhrases.say("outOfRange", move, amount.min, amount.max)
      : refereePhrases.say("notNow", move, moves);
  }

  /** An English `message` of the game's, with the phrase of its book that says the same in other languages. */
  #said(message: string, key: string, ...values: unknown[]): Said {
    const translations = translatedIn(this.#translations, key, values);
    return { message, phrase: [this.#rules.id, key, ...values], translations };
  }
}

function objectionToPick(picked: readonly string[], pick: Picking): Said {
  const stranger = picked.find((thing, index) => !leftToPick(pick, picked.slice(0, index)).includes(thing));
  if (stranger === undefined) return refereePhrases.say("pickCount", pick.count, picked.length);
  return refereePhrases.say(pick.from.includes(stranger) ? "pickedTwice" : "notOnOffer", stranger);
}

export function chartRefused(move: string, phase: string): ParlourError {
  return new ParlourError(
    "bad-game",
    `The rules allow "${move}", but the chart doesn't take it in "${phase}".`,
  );
}
