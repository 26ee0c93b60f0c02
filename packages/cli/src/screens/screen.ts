import type { GameTypes, Seat } from "@parlour/core";
import type { Colours } from "../terminal/output.ts";

/** What a screen draws from: a view, never the game itself. */
export interface Canvas<T extends GameTypes> {
  readonly view: T["view"];
  /** Safe to print. */
  readonly nameOf: (seat: Seat) => string;
  readonly colours: Colours;
  readonly width: number;
  readonly isTerminal: boolean;
}

/** How one game looks and is asked for at a terminal. A game without one plays through its sentences alone. */
export interface Screen<T extends GameTypes = GameTypes> {
  /** The table as it stands, drawn at the start and after every move. */
  draw?(canvas: Canvas<T>): string[];
  /** Drawn once, before the first sentence. */
  drawOpening?(happenings: readonly T["happening"][], canvas: Canvas<T>): string[];
  /** Drawn once, under the verdict. */
  drawEnding?(canvas: Canvas<T>): string[];
  /** The question for a seat's decision. */
  question?(canvas: Canvas<T>, seat: Seat): string;
  /** A second question for an answer that is only the start of a move. */
  followUp?(answer: string, canvas: Canvas<T>): string | undefined;
  /** Keys, by name, that answer the question at one press. */
  readonly shortcuts?: Readonly<Record<string, string>>;
  /** More for "help" to say in a terminal. */
  readonly keys?: readonly (readonly [keys: string, meaning: string])[];
  /** The options that people are asked for, of those that flags left open. */
  optionsToAsk?(given: object): readonly string[];
  /** How many people play unless the call says, if not one, and what to tell them of the other ways. */
  readonly usualTable?: { readonly humans: number; readonly tip: string };
  /** Hundreds of moves are usual, so when nobody is asked, each picture replaces the last. */
  readonly isLong?: boolean;
}
