import { type Choosable, type Colour, type LayoutCard } from "@parlour/core";
import { printable } from "../../text.ts";
import { drawSmall } from "../cards.ts";
import type { Colours, Style } from "../screen.ts";

/** What every part of a layout is drawn with. */
export interface Drawing extends Style {
  /** False where there is no room for whole cards, or no terminal. Each is then a word in a line. */
  readonly isLarge: boolean;
  readonly isOffered: (piece: Choosable) => boolean;
  readonly nameOf: (seat: number) => string;
}

/** Each colour has a shape of its own too, since a pipe has no colours. */
const DISCS = { red: "●", yellow: "○", green: "▲", blue: "■", black: "◆", white: "◇" };

export function drawDisc(colour: Colour, { colours }: Style, text = DISCS[colour]): string {
  return inkOf(colour, colours)(text);
}

/** Black and white take the terminal's own ink, since either could be its background. */
function inkOf(colour: Colour | undefined, colours: Colours): (text: string) => string {
  if (colour === "white") return colours.inverse;
  return colour === undefined || colour === "black" ? String : colours[colour];
}

export function isFaceDown({ card, text }: LayoutCard): boolean {
  return !card && text === undefined;
}

/** A card within a line of text. One from the game's own deck has its colour's shape beside its text. */
export function cardWord(piece: LayoutCard, style: Style): string {
  const { card, text, colour } = piece;
  if (card) return drawSmall([card], style);
  if (text === undefined) return style.colours.blue("▒▒");
  return inkOf(colour, style.colours)(printable(text) + (colour ? DISCS[colour] : ""));
}

/** Brackets mark what may be chosen, and a star what the game draws the eye to. */
export function marked(word: string, piece: Choosable, { isOffered, colours }: Drawing): string {
  const starred = piece.isMarked ? word + colours.yellow("*") : word;
  return isOffered(piece) ? `${colours.bold("[")}${starred}${colours.bold("]")}` : starred;
}
