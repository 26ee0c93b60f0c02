import type { GameTypes, Seat } from "@parlour/core";
import type { Colours } from "../terminal/output.ts";

/** What a screen draws from: a view, never the game itself. */
export interface Scene<T extends GameTypes> {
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
  draw?(scene: Scene<T>): string[];
  /** The question for a seat's decision. */
  question?(scene: Scene<T>, seat: Seat): string;
  /** Hundreds of moves are usual, so when nobody is asked, each picture replaces the last. */
  readonly isLong?: boolean;
}
