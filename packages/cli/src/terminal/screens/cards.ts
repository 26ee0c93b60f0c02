import { cardPhrases, parseCard, range, UNKNOWN, type Card } from "@parlour/core";
import { padEnd, padStart } from "../text.ts";
import type { Colours, Style } from "./screen.ts";

/** A card's code, or null for one that is face down. */
type Face = string | null;

const INNER_WIDTH = 5;
const INNER_HEIGHT = 3;

/** Cards that overlap from left to right, so that only the last is seen whole. The earliest go if they don't fit. */
export function drawFan(faces: readonly Face[], style: Style): string[] {
  const fanWidth = faces.slice(0, -1).reduce((sum, face) => sum + 1 + edgeWidth(face), INNER_WIDTH + 2);
  if (fanWidth > style.width && faces.length > 1) return drawFan(faces.slice(1), style);
  const cards = faces.map((face, index) =>
    index === faces.length - 1 ? drawCard(face, style) : drawEdge(face, style),
  );
  return range(INNER_HEIGHT + 2).map((row) => cards.map((card) => card[row]).join(""));
}

export function drawCard(face: Face, style: Style): string[] {
  const border = "─".repeat(INNER_WIDTH);
  const inside = face === null ? back(INNER_WIDTH, style.colours) : front(parseCard(face), style);
  return [`╭${border}╮`, ...inside.map((row) => `│${row}│`), `╰${border}╯`];
}

/** Cards within a line of text. */
export function drawSmall(codes: readonly string[], style: Style): string {
  return codes
    .map((code) =>
      code === UNKNOWN ? code : onPaper(parseCard(code), shortOf(parseCard(code), style), style.colours),
    )
    .join(" ");
}

/** "Q♥", or in French "D♥". */
export function shortOf(card: Card, style: Style): string {
  return indexOf(card, style) + (card.suit?.symbol ?? "");
}

/** Where a card would lie. */
export function drawGap({ colours }: Style): string[] {
  const border = "╌".repeat(INNER_WIDTH);
  const inside = range(INNER_HEIGHT).map(() => `╎${" ".repeat(INNER_WIDTH)}╎`);
  return [`╭${border}╮`, ...inside, `╰${border}╯`].map((row) => colours.dim(row));
}

function edgeWidth(face: Face): number {
  return face === null ? 1 : 2;
}

/** As much of a card as shows from under the next. */
export function drawEdge(face: Face, style: Style): string[] {
  const width = edgeWidth(face);
  const card = face === null ? null : parseCard(face);
  const inside = card
    ? [indexOf(card, style), symbolOf(card), ""].map((text) =>
        onPaper(card, padEnd(text, width), style.colours),
      )
    : back(width, style.colours);
  return [`╭${"─".repeat(width)}`, ...inside.map((row) => `│${row}`), `╰${"─".repeat(width)}`];
}

function front(card: Card, style: Style): string[] {
  const rows = [
    padEnd(indexOf(card, style), INNER_WIDTH),
    `  ${symbolOf(card)}  `,
    padStart(indexOf(card, style), INNER_WIDTH),
  ];
  return rows.map((row) => onPaper(card, row, style.colours));
}

function back(width: number, colours: Colours): string[] {
  return range(INNER_HEIGHT).map(() => colours.blue("▒".repeat(width)));
}

function indexOf(card: Card, { language }: Style): string {
  return cardPhrases.in(language).index(card);
}

function symbolOf(card: Card): string {
  return card.suit?.symbol ?? "★";
}

/** White behind the ink keeps black suits readable in a dark terminal. */
function onPaper(card: Card, text: string, colours: Colours): string {
  const ink = card.suit?.isRed ? colours.red : colours.black;
  return colours.bgWhiteBright((card.isJoker ? colours.magenta : ink)(text));
}
