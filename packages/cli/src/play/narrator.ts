import type { Game, GameRecord, GameTypes, Seat } from "@parlour/core";
import { moveWording, unaccented, wordsIn, type Wording } from "@parlour/core/internal/language";
import { Narration, type TableState } from "@parlour/table/internal";
import { readersLanguage, spoken } from "../reader/language.ts";
import { screenFor } from "../screens/index.ts";
import type { Canvas, Screen } from "../screens/screen.ts";
import { whoHas } from "../screens/who-has.ts";
import type { Output } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";
import { storyPhrases } from "./phrases.ts";

/** Turns a game's states into lines, as it is played or replayed. */
export class Narrator {
  readonly game: Game;
  readonly screen: Screen;
  /** The game's own, in the reader's language. */
  readonly wording: Wording;
  readonly #output: Output;

  constructor(game: Game, output: Output) {
    this.game = game;
    this.screen = screenFor(game);
    this.wording = wordsIn(readersLanguage(), game);
    this.#output = output;
  }

  canvas(state: TableState): Canvas<GameTypes> {
    const { colours, width, isTerminal } = this.#output;
    const nameOf = (seat: Seat): string => printable(this.words(state).nameOf(seat));
    return {
      view: state.view,
      outcome: state.outcome,
      words: this.wording,
      nameOf,
      colours,
      width,
      isTerminal,
    };
  }

  words(state: TableState): Narration {
    return new Narration(this.game, state, readersLanguage());
  }

  readonly nameOfMove = (move: string): string => moveWording(this.wording, move);

  /** Each legal move in the notation, and in the reader's language. */
  spellingsOfMoves({ moves }: TableState): string[] {
    return moves.flatMap((move) => [move, this.nameOfMove(move)]);
  }

  /** Turns a move that was typed in the reader's language into the notation. Anything else stays as it is. */
  moveNamed(typed: string, { moves }: TableState): string {
    const tidy = typed.trim().toLowerCase().replace(/\s+/g, " ");
    const isNamed = (move: string): boolean => unaccented(this.nameOfMove(move)) === unaccented(tidy);
    const move = this.wording.moveNamed?.(tidy) ?? moves.find(isNamed) ?? tidy;
    return move === tidy ? typed : move;
  }

  /** For a new game, or one that is taken up in the middle. */
  beginning(state: TableState, seed: string | undefined): string[] {
    const { bold, dim } = this.#output.colours;
    const say = spoken(storyPhrases);
    const title = bold(printable(this.wording.title)) + (seed ? ` ${dim(say.seed(printable(seed)))}` : "");
    if (state.moveCount > 0) return [say.goesOn(title, state.moveCount), ...this.told(state)];
    return [
      title,
      ...(this.screen.drawOpening?.(state.opening, this.canvas(state)) ?? []),
      ...this.told(state),
    ];
  }

  takingBack(state: TableState): string[] {
    return ["", spoken(storyPhrases).backTo(state.moveCount + 1), ...this.#picture(state)];
  }

  /** What has just happened, and the table after it. */
  told(state: TableState): string[] {
    return [...this.words(state).tell().map(printable), ...this.#picture(state)];
  }

  /** The same, set off from what came before, unless the game is a brisk one. */
  latest(state: TableState): string[] {
    const runsOn = this.screen.isBrisk && this.#output.isTerminal;
    return [...(runsOn ? [] : [""]), ...this.told(state)];
  }

  /** The same with the picture on top, where it keeps still while one frame replaces another. */
  frame(state: TableState): string[] {
    const picture = this.screen.draw?.({ ...this.canvas(state), replacesLast: true }) ?? [];
    return ["", ...picture, ...this.words(state).tell().map(printable)];
  }

  ending(state: TableState): string[] {
    const verdict = this.words(state).verdict ?? spoken(storyPhrases).unfinished(state.moveCount);
    const picture = state.outcome && this.screen.drawEnding?.(this.canvas(state));
    return ["", this.#output.colours.bold(printable(verdict)), ...(picture ?? [])];
  }

  score(state: TableState): string {
    return spoken(storyPhrases).score(whoHas(state.scores, this.words(state).nameOf));
  }

  #picture(state: TableState): string[] {
    return this.screen.draw?.(this.canvas(state)) ?? [];
  }
}

/** Each kind of move as it is typed, and what it means. */
export function guideIn({ guide, notation }: Wording): Wording["notation"]["guide"] {
  return guide ?? notation.guide;
}

/** The line that `--json` prints for a game, from a spectator's state. */
export function summaryOf({ game, seed, seats, names }: GameRecord, { outcome, view }: TableState): object {
  return { game, seed, outcome, view, seats, names };
}
