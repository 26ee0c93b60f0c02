import type { GameTypes, Outcome, Seat } from "@parlour/core";
import type { Wording } from "@parlour/core/internal";
import type { LineKeys } from "../input/input.ts";
import type { Colours } from "../output.ts";

/** What a screen draws from: a view, never the game itself. */
export interface Canvas<T extends GameTypes> {
  readonly view: T["view"];
  readonly outcome: Outcome | null;
  /** The game's own, in the reader's language. */
  readonly words: Wording<T>;
  /** Safe to print. */
  readonly nameOf: (seat: Seat) => string;
  readonly colours: Colours;
  readonly width: number;
  readonly isTerminal: boolean;
  /** This picture replaces the last, so the reader can't look back at an earlier one. */
  readonly replacesLast?: boolean;
}

export interface Question {
  readonly text: string;
  readonly keys?: LineKeys;
}

export interface FollowUp extends Question {
  /** The whole move that an answer makes. */
  readonly moveFor: (answer: string) => string;
}

/** How one game looks and is asked for at a terminal. A game without one plays through its sentences alone. */
export interface Screen<T extends GameTypes = GameTypes> {
  /** The table as it stands, drawn at the start and after every move. */
  draw?(canvas: Canvas<T>): string[];
  /** Drawn once, before the first sentence. */
  drawOpening?(happenings: readonly T["happening"][], canvas: Canvas<T>): string[];
  /** Drawn once, under the verdict. */
  drawEnding?(canvas: Canvas<T>): string[];
  /** The question for a seat's decision, where it isn't the game's own. */
  question?(canvas: Canvas<T>, seat: Seat): Question | undefined;
  /** A second question for an answer that is only the start of a move. */
  followUp?(answer: string, canvas: Canvas<T>): FollowUp | undefined;
  /** More for "help" to say in a terminal. */
  keyGuide?(): readonly (readonly [keys: string, meaning: string])[];
  /** The options that people are asked for, of those that flags left open. */
  optionsToAsk?(given: object): readonly string[];
  /** How many people play unless the call says, if not one, and what to tell them of the other ways. */
  readonly usualTable?: { readonly humans: number; tip(): string };
  /** Hundreds of moves are usual, so when nobody is asked, each picture replaces the last. */
  readonly isLong?: boolean;
  /**
   * Many short moves come between a person's own, which one key makes. So a terminal tells them line under line, and a key
   * that is pressed meanwhile only hurries them: it can't answer a question that nobody has seen.
   */
  readonly hasQuickMoves?: boolean;
}
