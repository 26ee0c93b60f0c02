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
import { decimalsOf, moveInUnits, type Teams } from "@parlour/core/internal";
import type { GameState, TableState } from "../protocol/state.ts";
import { FORFEITS } from "../protocol/forfeits.ts";
import { holdingUp } from "./holding-up.ts";
import { shownName } from "./names.ts";
import { tablePhrases } from "./phrases.ts";

/** As much of a game as its states are told with. */
interface NarratedGame<T extends GameTypes = GameTypes> extends Pick<
  Game<T>,
  "id" | "words" | "translations"
> {
  readonly rules: Pick<Game<T>["rules"], "teams"> & {
    readonly options: { readonly all: Parameters<typeof decimalsOf>[0] };
  };
}

/** Puts a state into words. A host sends only data, so that each client can word it for its own reader. */
export class Narration<T extends GameTypes = GameTypes> {
  readonly state: TableState<T>;
  readonly language: Language;
  /** The game's own, in that language. */
  readonly words: Wording<T>;
  /** Null where each seat plays for itself. */
  readonly teams: Teams | null;
  /** How many decimals the table's amounts are shown with. */
  readonly decimals: number;
  readonly #say: ReturnType<typeof tablePhrases.in>;

  constructor(game: NarratedGame<T>, state: TableState<T>, language: Language) {
    this.language = language;
    this.words = wordsIn(language, game);
    this.#say = tablePhrases.in(language);
    this.state = state;
    this.teams = game.rules.teams?.(state.options) ?? null;
    this.decimals = decimalsOf(game.rules.options.all, state.options);
  }

  readonly nameOf: NameOf = (seat) =>
    shownName(at(this.state.playedBy ?? this.state.seats, seat), this.language, this.words);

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
    if (!forfeit) return outcome && this.words.verdict(outcome, view, this.nameOf);
    const sentence = forfeitSentence(this.nameOf(forfeit.seat), forfeit.why, this.language);
    const team = this.teams?.find((seats) => seats.length > 1 && seats.includes(forfeit.seat));
    return team ? `${sentence} ${this.#say.teamLoses(team.map(this.nameOf))}` : sentence;
  }

  /** The match's points: for each team while partners have the same, and otherwise for each seat. */
  get scoreboard(): Side[] {
    const [{ scores }, { teams }] = [this.state, this];
    const areShared = teams?.every((team) => new Set(team.map((seat) => scores[seat])).size === 1);
    const sides = teams && areShared ? teams : scores.map((_, seat) => [seat]);
    return sides.map((side) => ({
      name: this.#say.team(side.map(this.nameOf)),
      seats: side.length,
      points: at(scores, at(side, 0)),
    }));
  }

  /** How the game stands: its verdict, a question for this seat, or whom it waits for. */
  get standing(): string {
    const { toMove, waitingFor, seat, seats, curtain } = this.state;
    if (curtain !== null) return this.#say.passTo(this.nameOf(curtain));
    if (toMove === null) return this.verdict ?? "";
    if (waitingFor.length > 1) {
      const isAsked = seat !== null && waitingFor.includes(seat);
      if (!isAsked) return this.#say.choosing(holdingUp(this.state).map(this.nameOf));
      return this.question ?? this.#say.toMove(this.nameOf(seat));
    }
    return this.question ?? (seats.length === 1 ? "" : this.#say.toMove(this.nameOf(toMove)));
  }

  /** Whether `standing` is in the game's own words, as a verdict or a question is, and not in the table's. */
  get isStandingGamesOwn(): boolean {
    return this.state.outcome ? !this.state.forfeit : this.question !== undefined;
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
    return outcome?.winners.length === 0 && !outcome.payoffs && (this.teams ?? seats).length > 1
      ? this.#say.drawScores
      : "";
  }

  /** The rules, with the options that are in force. */
  get rules(): readonly string[] {
    return this.words.rulesInForce?.(this.state.options) ?? this.words.howToPlay;
  }

  /** What one of this state's moves is called, with any amount as the table shows it. */
  moveShown(move: string): string {
    return moveWording(this.words, moveInUnits(move, this.state.amount, this.language, this.decimals));
  }

  get hint(): string | null {
    const { hint } = this.state;
    return hint && this.#say.hint(this.moveShown(hint.move), this.language.reword(hint.reason));
  }
}

/** A seat or a team, with its points in the match. */
interface Side {
  readonly name: string;
  readonly seats: number;
  readonly points: number;
}

function forfeitSentence(name: string, why: string, language: Language): string {
  const say = tablePhrases.in(language);
  const cause = (["outOfTime", "left"] as const).find((key) => FORFEITS[key] === why);
  return say.forfeits(name, cause ? say[cause] : why);
}
