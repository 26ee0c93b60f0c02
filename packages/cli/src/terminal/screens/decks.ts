import { parseCard, range, type DecksShown } from "@parlour/core";
import { padStart } from "../text.ts";
import { shortOf } from "./cards.ts";
import { screenPhrases } from "./phrases.ts";
import type { Style } from "./screen.ts";

const CARDS_TO_A_LINE = 13;
const CARD_WIDTH = 4;

/** The fresh, the sorted and the shuffled deck, from the opening of a game that shows them. */
export function drawDecks(happenings: readonly { type: string }[], style: Style): string[] {
  const shown = happenings.find((happening): happening is DecksShown => happening.type === "decks");
  if (!shown) return [];
  const decks = (["fresh", "sorted", "shuffled"] as const).flatMap((order) => {
    const cards = shown.decks[order].map((code) => drawShort(code, style));
    const lines = inRowsOf(CARDS_TO_A_LINE, cards)
      .flatMap((line) => inRowsOf(Math.max(1, Math.floor((style.width + 1) / CARD_WIDTH)), line))
      .map((line) => line.join(" "));
    return ["", screenPhrases.in(style.language).deck(order), ...lines];
  });
  return [...decks, ""];
}

function inRowsOf(length: number, cards: readonly string[]): string[][] {
  return range(Math.ceil(cards.length / length)).map((row) => cards.slice(row * length, (row + 1) * length));
}

function drawShort(code: string, style: Style): string {
  const card = parseCard(code);
  const short = padStart(shortOf(card, style), CARD_WIDTH - 1);
  return card.suit?.isRed ? style.colours.red(short) : short;
}
