import type { GameTypes, Offer, Seat } from "@parlour/core";
import { mayKnowMove, NO_OFFER, seenBy } from "@parlour/core/internal";
import { Fingerprint } from "./fingerprint.ts";
import { tooLarge } from "./refusals.ts";
import type { Line, Node, Walker } from "./walker.ts";

/** How much memory the views may take, in characters. */
const MOST_TEXT = 60_000_000;

/** All that a bot is shown at one turn. Equal ones are the same object. */
export interface Question {
  readonly id: number;
  readonly seat: Seat;
  /** As JSON. */
  readonly view: string;
  readonly offer: Offer;
  /** Every legal move, listed or not. A policy is a probability for each, in this order. */
  readonly moves: readonly string[];
}

/** Keeps one copy of each different question, and of each different list of moves. */
export class Questions {
  readonly #questions = new Map<string, Question>();
  readonly #choices = new Map<string, Pick<Question, "offer" | "moves">>();
  readonly #textWanted: number;
  #text = 0;

  /** Once its views come to `textWanted` characters, it keeps no more, and gives blank questions. */
  constructor(textWanted = Infinity) {
    this.#textWanted = textWanted;
  }

  get isFull(): boolean {
    return this.#text > this.#textWanted;
  }

  at({ stepper }: Node, seat: Seat, moves: readonly string[]): Question {
    if (this.isFull) return { id: -1, seat, view: "", offer: NO_OFFER, moves };
    const view = stepper.view(seat);
    const offer = { moves: stepper.moves, amount: stepper.amount, pick: stepper.pick };
    const print = new Fingerprint().add(offer).add(moves.length);
    const offerKey = print.key;
    const { key } = print.add(seat).add(view);
    const known = this.#questions.get(key);
    if (known) return known;

    const choices = this.#choices.get(offerKey) ?? { offer, moves };
    this.#choices.set(offerKey, choices);
    const question = { id: this.#questions.size, seat, view: JSON.stringify(view), ...choices };
    this.#text += question.view.length;
    if (this.#text > MOST_TEXT) throw tooLarge("they take more", `${MOST_TEXT / 1e6} MB for all its views`);
    this.#questions.set(key, question);
    return question;
  }
}

/** A decision, as a person would be told of it. */
export interface Situation<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  /** What the seat has seen happen, a sentence each, in one of the games that lead here. */
  readonly story: readonly string[];
  readonly view: T["view"];
  /** Those that are listed. */
  readonly moves: readonly T["move"][];
}

export function situationOf({ game }: Walker, { seat, view, offer }: Question, line: Line): Situation {
  const nameOf = (holder: Seat): string => `Seat ${holder + 1}`;
  const story: string[] = [];
  for (let step: Line | null = line; step; step = step.previous) {
    const told = seenBy(seat, step.happenings).map((happening) => game.words.tell(happening, nameOf));
    const mover = step.seat;
    const isKnown = mover !== null && mayKnowMove(seat, step, game.rules);
    story.unshift(...(told.length === 0 && isKnown ? [`${nameOf(mover)} plays ${step.move}.`] : told));
  }
  return { seat, story, view: JSON.parse(view) as object, moves: offer.moves };
}

/** Probabilities by move, without the moves that are never made. */
export function policyOf(moves: readonly string[], probabilities: ArrayLike<number>): Record<string, number> {
  const entries = moves.map((move, index) => [move, Number((probabilities[index] ?? 0).toFixed(9))] as const);
  return Object.fromEntries(entries.filter(([, probability]) => probability > 0));
}

/** The policy that makes each of the best moves equally often, and no other. */
export function evenPolicy(moves: readonly string[], isBest: readonly boolean[]): Record<string, number> {
  const share = 1 / isBest.filter(Boolean).length;
  return policyOf(
    moves,
    isBest.map((is) => (is ? share : 0)),
  );
}
