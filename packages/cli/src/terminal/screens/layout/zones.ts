import { writeNumber, type LayoutCard, type TrickZone } from "@parlour/core";
import { choosablesIn, type FullCards, type FullZone } from "@parlour/core/internal";
import { blockWidth, sideBySide } from "../../layout.ts";
import { packed, padEnd, printable, shortened, widthOf } from "../../text.ts";
import { drawCard, drawEdge, drawGap } from "../cards.ts";
import { screenPhrases } from "../phrases.ts";
import { drawGrid } from "./grid.ts";
import { cardWord, isFaceDown, marked, type Drawing } from "./pieces.ts";

const MOST_BACKS = 13;
const WIDEST_NAME = 12;

/** A zone with whole cards, if they fit, and otherwise in words. Empty where there is nothing to show. */
export function drawZone(zone: FullZone, drawing: Drawing): string[] {
  const label = zone.label === undefined ? [] : [drawing.colours.dim(printable(zone.label))];
  if (zone.kind === "grid") return [...label, ...drawGrid(zone, drawing)];
  const large = drawing.isLarge ? drawLarge(zone, drawing) : null;
  if (large && blockWidth(large) <= drawing.width) return large.length > 0 ? [...label, ...large] : [];
  return packed(zoneInWords(zone, drawing), drawing.width, " ");
}

/** A zone as words for a line of text, with its label first. A grid has no such form. */
export function zoneInWords(zone: FullZone, drawing: Drawing): string[] {
  const words = wordsOf(zone, drawing);
  const { labelled } = screenPhrases.in(drawing.language);
  const label = zone.label === undefined ? [] : [drawing.colours.dim(labelled(printable(zone.label)))];
  return words.length > 0 ? [...label, ...words] : [];
}

function wordsOf(zone: FullZone, drawing: Drawing): string[] {
  const { colours, language, nameOf } = drawing;
  const word = (card: LayoutCard): string => marked(cardWord(card, drawing), card, drawing);
  if (zone.kind === "grid") return [];
  if (zone.kind === "dice") return zone.dice.map((die) => marked(`‹${die.value ?? "?"}›`, die, drawing));
  if (zone.kind === "trick") {
    const last = zone.cards.length - 1;
    return withWinner(zone).map(
      (card, index) => `${nameOf(card.seat)} ${word(card)}${index < last ? "," : ""}`,
    );
  }
  const { cards } = zone;
  const count = colours.dim(`×${writeNumber(cards.length, language)}`);
  if (zone.kind === "pile")
    return [cards.length > 0 ? word(topOf(zone)) : marked("--", topOf(zone), drawing), count];
  const areBacks = cards.length > 1 && cards.every((card) => isFaceDown(card) && card.move === undefined);
  return areBacks
    ? [`${colours.blue("▒".repeat(Math.min(cards.length, MOST_BACKS)))} ${count}`]
    : cards.map(word);
}

/** Null for what is better said in words. */
function drawLarge(zone: FullZone, drawing: Drawing): string[] | null {
  if (zone.kind === "grid") return null;
  if (zone.kind === "dice") {
    const dice = zone.dice.map((die) => [
      "╭───╮",
      `│ ${die.value ?? "?"} │`,
      "╰───╯",
      ` ${captionOf(die, drawing, 4)}`,
    ]);
    return withoutBlanks(sideBySide(dice, 1));
  }
  if (zone.cards.some(({ card, text }) => !card && text !== undefined)) return null;
  if (zone.kind === "trick") {
    const cards = withWinner(zone).map((card) => {
      const name = shortened(drawing.nameOf(card.seat), WIDEST_NAME);
      return [
        ...drawCard(card.card ?? null, drawing),
        card.isMarked ? drawing.colours.bold(`${name} ✓`) : name,
      ];
    });
    return sideBySide(cards, 2);
  }
  if (zone.kind !== "pile") return drawSpread(zone, drawing);
  const top = topOf(zone);
  const count = drawing.colours.dim(`×${writeNumber(zone.cards.length, drawing.language)}`);
  const picture = zone.cards.length > 0 ? drawCard(top.card ?? null, drawing) : drawGap(drawing);
  return [...picture, `${count} ${captionOf(top, drawing, WIDEST_NAME)}`.trimEnd()];
}

/** Cards that may be played stand above the others, with what to type beneath them. */
function drawSpread({ kind, cards }: FullCards, drawing: Drawing): string[] {
  const { isOffered } = drawing;
  const hasRaised = cards.some(isOffered) && !cards.every(isOffered);
  const blocks = cards.map((card, index) => {
    const next = cards[index + 1];
    // Where the next card stands at another height, this one's far edge would show, so it is drawn whole.
    const isCovered = kind === "fan" && next !== undefined && isOffered(next) === isOffered(card);
    const picture = (isCovered ? drawEdge : drawCard)(card.card ?? null, drawing);
    const caption = ` ${captionOf(card, drawing, blockWidth(picture) - 1)}`;
    const placed = [...(hasRaised && !isOffered(card) ? [""] : []), ...picture, caption];
    return placed.map((line) => padEnd(line, blockWidth(picture)));
  });
  return withoutBlanks(sideBySide(blocks, 0));
}

/** A piece's move if that fits, and otherwise a pointer. */
function captionOf(piece: LayoutCard, { isOffered, colours }: Drawing, room: number): string {
  const move = printable(piece.move ?? "");
  if (!isOffered(piece)) return piece.isMarked ? colours.yellow("*") : "";
  return (piece.isMarked ? colours.yellow : String)(colours.bold(widthOf(move) <= room ? move : "▲"));
}

function topOf(pile: FullCards): LayoutCard {
  return choosablesIn(pile)[0] ?? {};
}

function withWinner({ cards, winner }: TrickZone): TrickZone["cards"] {
  return cards.map((card) => ({ isMarked: card.seat === winner, ...card }));
}

function withoutBlanks(lines: string[]): string[] {
  return lines.filter((line) => line !== "");
}
