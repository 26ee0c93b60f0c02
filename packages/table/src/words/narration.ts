import {
  at,
  moveWording,
  wordsIn,
  type Game,
  type GameTypes,
  type Language,
  type NameOf,
  type PlayedMove,
  type Wording,
} from "@parlour/core";
import type { GameState, TableState } from "../protocol/state.ts";
import { FORFEITS } from "../protocol/forfeits.ts";
import { shownName } from "./names.ts";
import { tablePhrases } from "./phrases.ts";

/** Puts a state into words. A host sends only data, so that each client can word it for its own reader. */
export class Narration<T extends GameTypes = GameTypes> {
  readonly state: TableState<T>;
  readonly language: Language;
  /** The game's own, in that language. */
  readonly words: Wording<T>;
  readonly #say: ReturnType<typeof tablePhrases.in>;

  constructor(game: Game<T>, state: TableState<T>, language: Language) {
    this.language = language;
    this.words = wordsIn(language, game);
    this.#say = tablePhrases.in(language);
    this.state = state;
  }

  readonly nameOf: NameOf = (seat) => shownName(at(this.state.seats, seat), this.language, this.words);

  /** A sentence for each happening. */
  tell(happenings: GameState<T>["news"] = this.state.news): string[] {
    return happenings.map((happening) => this.words.tell(happening, this.nameOf));
  }

  /** The last move, with its sentences. */
  get lastMove(): PlayedMove<T> | null {
    const { lastMove } = this.state;
    return lastMove && { ...lastMove, sentences: this.tell(lastMove.happenings) };
  }

  /** The sentence that ends the game, once it has ended. */
  get verdict(): string | null {
    const { forfeit, outcome, view } = this.state;
    if (forfeit) return forfeitSentence(this.nameOf(forfeit.seat), forfeit.why, this.language);
    return outcome && this.words.verdict(outcome, view, this.nameOf);
  }

  /** How the game stands: its verdict, a question for this seat, or whom it waits for. */
  get standing(): string {
    const { toMove, waitingFor, seat, seats, curtain } = this.state;
    if (curtain !== null) return this.#say.passTo(this.nameOf(curtain));
    if (toMove === null) return this.verdict ?? "";
    if (waitingFor.length > 1) {
      const isAsked = seat !== null && waitingFor.includes(seat);
      if (!isAsked) return this.#say.choosing(waitingFor.map(this.nameOf));
      return this.question ?? this.#say.toMove(this.nameOf(seat));
    }
    return this.question ?? (seats.length === 1 ? "" : this.#say.toMove(this.nameOf(toMove)));
  }

  /** The game's own question for this seat's decision, if it has one. */
  get question(): string | undefined {
    const { waitingFor, seat, view } = this.state;
    return seat !== null && waitingFor.includes(seat)
      ? this.words.question?.(view, this.nameOf(seat))
      : undefined;
  }

  /** Explains the points that a draw has just given. */
  get drawNote(): string {
    const { outcome, seats } = this.state;
    return outcome?.winners.length === 0 && !outcome.payoffs && seats.length > 1 ? this.#say.drawScores : "";
  }

  /** The rules, with the options that are in force. */
  get rules(): readonly string[] {
    return this.words.rulesInForce?.(this.state.options) ?? this.words.howToPlay;
  }

  get hint(): string | null {
    const { hint } = this.state;
    return hint && this.#say.hint(moveWording(this.words, hint.move), this.language.reword(hint.reason));
  }
}

export function forfeitSentence(name: string, why: string, language: Language): string {
  const say = tablePhrases.in(language);
  const cause = (["outOfTime", "left"] as const).find((key) => FORFEITS[key] === why);
  return say.forfeits(name, cause ? say[cause] : why);
}
