import {
  moveWording,
  type Game,
  type GameRecord,
  type GameTypes,
  type Layout,
  type Seat,
  type Wording,
} from "@parlour/core";
import {
  asOffered,
  isInMidTrick,
  readLayout,
  tidied,
  unaccented,
  zonesIn,
  type FullZone,
} from "@parlour/core/internal";
import { Narration, type TableState } from "@parlour/table/internal";
import { screenOf } from "../runners/game-parts.ts";
import { currentLanguage, localised } from "../terminal/language.ts";
import type { Canvas, Screen } from "../terminal/screens/screen.ts";
import { screenPhrases } from "../terminal/screens/phrases.ts";
import type { Output } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";
import { storyPhrases } from "./phrases.ts";

/** One state of a game as lines for a terminal, whether it is played or replayed. */
export class Narrator extends Narration {
  readonly screen: Screen;
  readonly canvas: Canvas<GameTypes>;
  readonly #isBare: boolean;

  constructor(game: Game, state: TableState, { colours, width, isTerminal }: Output) {
    super(game, state, currentLanguage());
    const { view, outcome, seat, seats, moves, pick, waitingFor } = state;
    const nameOf = (seat: Seat): string => printable(this.nameOf(seat));
    this.screen = screenOf(game);
    this.#isBare = game.rules.startsBare === true && state.moveCount === 0;
    this.canvas = {
      view,
      seat,
      seatCount: seats.length,
      moves,
      pick,
      waitingFor,
      teams: this.teams,
      outcome,
      words: this.words,
      nameOf,
      language: this.language,
      colours,
      width,
      isTerminal,
    };
  }

  readonly nameOfMove = (move: string): string => moveWording(this.words, move);

  /** Each legal move in the notation, and in the reader's language. */
  get spellingsOfMoves(): string[] {
    return this.state.moves.flatMap((move) => [move, this.nameOfMove(move)]);
  }

  /** Turns a move that was typed in the reader's language into the notation. Anything else stays as it is. */
  moveNamed(typed: string): string {
    const { notation } = this.words;
    if (this.state.moves.includes(typed.trim())) return typed;
    const tidy = tidied(typed, notation);
    const plain = notation.isCaseSensitive ? String : unaccented;
    const isNamed = (move: string): boolean => plain(this.nameOfMove(move)) === plain(tidy);
    const move = this.words.moveNamed?.(tidy) ?? this.state.moves.find(isNamed) ?? tidy;
    return move === tidy ? (this.#pickNamed(tidy) ?? typed) : move;
  }

  /** A pick is read word by word, so a translation need only name its things. */
  #pickNamed(tidy: string): string | undefined {
    const { pick } = this.state;
    if (!pick) return undefined;
    const isVerb = (word: string): boolean => unaccented(word) === unaccented(this.nameOfMove(pick.move));
    const named = tidy
      .split(" ")
      .map((word) => (isVerb(word) ? pick.move : (this.words.moveNamed?.(word) ?? word)));
    return named.join(" ") === tidy ? undefined : named.join(" ");
  }

  /** Whether what was typed is a move that is on offer, and so is no request, however it is spelled. */
  isOffered(typed: string): boolean {
    return asOffered(this.moveNamed(typed), this.state, this.words.notation) !== undefined;
  }

  /**
   * What a person may begin to type, so that its first key mustn't act by itself. A card that can't be played just now is
   * as likely to be tried as one that can, so the view's moves and the guide's count as well as the legal ones.
   */
  get likelyMoves(): string[] {
    const { view, pick, amount } = this.state;
    const { notation } = this.words;
    const isMove = (text: string): boolean => {
      try {
        return notation.format(notation.parse(text)) === text;
      } catch {
        return false;
      }
    };
    const shown = JSON.stringify(view).match(/(?<=")q[^"]*(?="[^:])/gi) ?? [];
    const guided = [...notation.guide, ...guideIn(this.words)].map(([move]) => move);
    return [
      ...this.spellingsOfMoves,
      ...(amount ? [amount.move] : []),
      ...(pick?.from ?? []),
      ...[...shown, ...guided].filter(isMove),
    ];
  }

  /** For a new game, or one that is taken up in the middle. */
  beginning(seed: string | undefined): string[] {
    const { bold, dim } = this.canvas.colours;
    const { moveCount, opening } = this.state;
    const say = localised(storyPhrases);
    const title = bold(printable(this.words.title)) + (seed ? ` ${dim(say.seed(printable(seed)))}` : "");
    if (moveCount > 0)
      return [say.goesOn(title, moveCount), ...this.tell().map(printable), ...this.#picture()];
    return [title, ...(this.screen.drawOpening?.(opening, this.canvas) ?? []), ...this.told()];
  }

  afterUndo(): string[] {
    return ["", localised(storyPhrases).backTo(this.state.moveCount + 1), ...this.#picture()];
  }

  /** What has just happened, and the table after it. `before` is the state that was shown last. */
  told(before?: TableState): string[] {
    const sentences = this.tell().map(printable);
    if (!this.screen.drawsWhenNeeded) return [...sentences, ...this.#picture()];
    return this.#needsTable(before) ? [...sentences, "", ...this.#picture()] : sentences;
  }

  /** The same, set off from what came before, unless the game has quick moves. */
  latest(before?: TableState): string[] {
    const lines = this.told(before);
    return this.screen.hasQuickMoves && this.canvas.isTerminal ? lines : ["", ...lines];
  }

  /** The same with the picture on top, where it keeps still while one frame replaces another. */
  frame(): string[] {
    return [...this.#picture({ ...this.canvas, replacesLast: true }), ...this.tell().map(printable)];
  }

  ending(): string[] {
    const verdict = this.verdict ?? localised(storyPhrases).unfinished(this.state.moveCount);
    const picture = this.state.outcome && this.screen.drawEnding?.(this.canvas);
    return ["", this.canvas.colours.bold(printable(verdict)), ...(picture ?? [])];
  }

  get score(): string {
    const [say, { has }] = [localised(storyPhrases), localised(screenPhrases)];
    const tally = this.scoreboard.map(({ name, seats, points }) =>
      (seats > 1 ? say.have : has)(printable(name), points),
    );
    return say.score(tally.join(", "));
  }

  /** A player needs it for a decision, on being given cards, and between rounds. A spectator needs it whenever a trick or a move is whole. */
  #needsTable(before: TableState | undefined): boolean {
    const { seat, toMove, waitingFor, askedAt, at, curtain } = this.state;
    if (curtain !== null || this.#isBare) return false;
    if (toMove === null) return true;
    if (seat === null) {
      const layout = this.#layoutOf(this.state);
      return askedAt === at && !(layout && isInMidTrick(layout));
    }
    if (before?.seat !== seat) return waitingFor.includes(seat);
    return (waitingFor.includes(seat) && before.askedAt !== askedAt) || this.#hasNewCards(seat, before);
  }

  /** Whether a seat has a card that it couldn't see before, as after a pass or a draw. */
  #hasNewCards(seat: Seat, before: TableState): boolean {
    const [earlier, now] = [before, this.state].map((state) => {
      const layout = this.#layoutOf(state);
      return layout && readLayout(layout, state.seats.length);
    });
    if (!earlier || !now) return false;
    const seen = new Set(facesIn(zonesIn(earlier)));
    return facesIn(now.seats[seat]?.zones ?? []).some((card) => !seen.has(card));
  }

  #layoutOf({ view, seat }: TableState): Layout | undefined {
    return this.words.layout?.(view, { seat, language: this.language, nameOf: this.nameOf });
  }

  #picture(canvas = this.canvas): string[] {
    return this.screen.draw?.(canvas) ?? [];
  }
}

function facesIn(zones: readonly FullZone[]): string[] {
  return zones.flatMap((zone) => ("cards" in zone ? zone.cards.flatMap(({ card }) => card ?? []) : []));
}

/** Each kind of move as it is typed, and what it means. */
export function guideIn({ guide, notation }: Wording): Wording["notation"]["guide"] {
  return guide ?? notation.guide;
}

/** The line that `--json` prints for a game, from a spectator's state. */
export function summaryOf(
  { game, seed, seats, names }: GameRecord,
  { outcome, view }: Pick<TableState, "outcome" | "view">,
): object {
  return { game, seed, outcome, view, seats, names };
}
