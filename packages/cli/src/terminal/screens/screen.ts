import type { GameTypes, Language, Outcome, Picking, Seat, Wording } from "@parlour/core";
import type { LineKeys } from "../input/input.ts";

type Ink = "black" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";

/** Each leaves its text as it is in a pipe, or with `NO_COLOR`. */
export type Colours = Readonly<
  Record<Ink | "bgWhiteBright" | "bold" | "dim" | "inverse", (text: string) => string>
>;

/** How to draw, whatever the game. */
export interface Style {
  /** The reader's. A phrasebook's `in(language)` gives its phrases. */
  readonly language: Language;
  readonly colours: Colours;
  /** In columns. */
  readonly width: number;
}

/** What a screen draws from: a view, never the game itself. */
export interface Canvas<T extends GameTypes> extends Style {
  readonly view: T["view"];
  /** Whose view it is: null for a spectator's. */
  readonly seat: Seat | null;
  readonly seatCount: number;
  /** The moves that this seat may play now, and what it may pick from. */
  readonly moves: readonly T["move"][];
  readonly pick: Picking | null;
  /** Every seat that has a decision to make now. */
  readonly waitingFor: readonly Seat[];
  /** Which seats are partners, in a game that has teams. */
  readonly teams: readonly (readonly Seat[])[] | null;
  readonly outcome: Outcome | null;
  /** The game's own, in the reader's language. */
  readonly words: Wording<T>;
  /** Safe to print. */
  readonly nameOf: (seat: Seat) => string;
  /** False in a pipe. */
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
  /** True to draw it only for a decision of the reader's, between rounds and at the end. */
  readonly drawsWhenNeeded?: boolean;
  /** Drawn once, before the first sentence. */
  drawOpening?(happenings: readonly T["happening"][], canvas: Canvas<T>): string[];
  /** Drawn once, under the verdict. */
  drawEnding?(canvas: Canvas<T>): string[];
  /** The question for a seat's decision, where it isn't the game's own. */
  question?(canvas: Canvas<T>, seat: Seat): Question | undefined;
  /** A second question for an answer that is only the start of a move. It may throw a `ParlourError` to refuse the answer. */
  followUp?(answer: string, canvas: Canvas<T>): FollowUp | undefined;
  /** More for "help" to say in a terminal. */
  keyGuide?(canvas: Canvas<T>): readonly (readonly [keys: string, meaning: string])[];
  /** The options that people are asked for, of those that flags left open. */
  optionsToAsk?(given: object, table: { readonly hasNames: boolean }): readonly string[];
  /** How many people play by default, if not one, and a tip on how to seat others. */
  readonly usualTable?: { readonly humans: number; tip(language: Language): string };
  /** Hundreds of moves are usual, so when nobody is asked, each picture replaces the last. */
  readonly isLong?: boolean;
  /**
   * Many short moves come between a person's own, as in poker. A terminal then prints them without blank lines, and a key
   * that is pressed meanwhile only skips the pause, so that it can't answer a question that nobody has seen.
   */
  readonly hasQuickMoves?: boolean;
}
