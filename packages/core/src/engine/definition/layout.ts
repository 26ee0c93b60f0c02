// A layout says what lies on the table, and leaves sizes and places to whoever draws it: a page or a terminal.

import type { Language } from "../../language/language.ts";

/** The table as one viewer sees it, in plain JSON. Every part is optional. */
export interface Layout {
  /** A few words on how things stand, such as "Pass three cards". Default: the game's title. */
  readonly headline?: string;
  /** A smaller line that goes with the headline, such as "Hand 2". */
  readonly caption?: string;
  /** One for each seat, in seat order. The frontend adds the names, whose turn it is, and the teams. */
  readonly seats?: readonly SeatLayout[];
  /** What belongs to nobody: a trick, a stock, a board. */
  readonly centre?: readonly Zone[];
}

/** Whom a layout is for. Take its labels from a phrasebook, with `in(language)`, and it is written once for all languages. */
export interface Viewer {
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly language: Language;
  readonly nameOf: (seat: number) => string;
}

export interface SeatLayout {
  /** The numbers beside the seat's name, the most important first. */
  readonly figures?: readonly Figure[];
  /** A word or two that sets the seat apart, such as "Dealer". */
  readonly badge?: string;
  /** The colour of the seat's discs on a grid. */
  readonly colour?: Colour;
  readonly zones?: readonly Zone[];
}

export interface Figure {
  readonly label: string;
  /** A number is written as the reader's language writes it. */
  readonly value: number | string;
}

export type Colour = "red" | "yellow" | "green" | "blue" | "black" | "white";

export type Zone = CardZone | TrickZone | DiceZone | GridZone;

/** What cards, dice and squares have in common. */
export interface Choosable {
  /**
   * The move that choosing it makes, or its item in a pick. It is offered only while that is legal, so a layout needn't
   * know whose turn it is.
   */
  readonly move?: string;
  /** Draws the eye to it, as to a winning line or to cards just received. */
  readonly isMarked?: boolean;
}

export interface LayoutCard extends Choosable {
  /** A card's code, such as "Qs". With neither this nor `text`, the card lies face down. */
  readonly card?: string | null;
  /** What is written on a card from a deck of your own, such as "7" or "+2". */
  readonly text?: string;
  /** The colour of such a card. */
  readonly colour?: Colour;
  /** Who played it. In a trick, it lies in front of that seat. */
  readonly seat?: number;
}

/** A code is short for `{ card: code }`, and null for a card that is face down. */
export type CardOrCode = LayoutCard | string | null;

/** A `row` shows each card whole, a `fan` overlaps them as a hand does, and a `pile` shows its last card and its size. */
export interface CardZone {
  readonly kind: "row" | "fan" | "pile";
  readonly label?: string;
  /** A number stands for that many cards, face down. */
  readonly cards: readonly CardOrCode[] | number;
  /** For a pile: the move that choosing it makes, such as "draw". */
  readonly move?: string;
}

/** A card from each seat, in the order of play. Give a finished trick, with its `winner`, until the next one is led. */
export interface TrickZone {
  readonly kind: "trick";
  readonly label?: string;
  readonly cards: readonly (LayoutCard & { readonly seat: number })[];
  /** Who has taken it. The trick then stays long enough to be read, and its cards go to that seat. */
  readonly winner?: number;
}

export interface LayoutDie extends Choosable {
  /** From 1 to 6, or null before it is rolled. */
  readonly value: number | null;
}

export interface DiceZone {
  readonly kind: "dice";
  readonly label?: string;
  readonly dice: readonly (LayoutDie | number | null)[];
}

export interface LayoutSquare extends Choosable {
  /** The colour of the disc on it. */
  readonly disc?: Colour;
  /** A letter or two, or a symbol, on the disc or on the bare square. */
  readonly text?: string;
  /** What a screen reader says is there, where the disc and the text don't say enough. */
  readonly label?: string;
}

export interface GridZone {
  readonly kind: "grid";
  readonly label?: string;
  /** From the top down, all equally long. Null is an empty square. */
  readonly rows: readonly (readonly (LayoutSquare | null)[])[];
  /** Discs drop into an `upright` grid from above. Default: `plain`. */
  readonly look?: "plain" | "chequered" | "upright";
  readonly columnLabels?: readonly string[];
  readonly rowLabels?: readonly string[];
}
