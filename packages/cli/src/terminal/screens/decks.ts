import { parseCard } from "@parlour/core";
import { range, type DecksShown } from "@parlour/core/internal";
import { localised } from "../language.ts";
import type { Colours } from "../output.ts";
import { padStart } from "../text.ts";
import { shortOf } from "./cards.ts";
import { screenPhrases } from "./phrases.ts";

const CARDS_TO_A_LINE = 13;
const CARD_WIDTH = 4;

/** The fresh, the sorted and the shuffled deck, from the opening of a game that shows them. */
export function drawDecks(
  happenings: readonly { type: string }[],
  { colours, width }: { colours: Colours; width: number },
): string[] {
  const shown = happenings.find((happening): happening is DecksShown => happening.type === "decks");
  if (!shown) return [];
  const decks = (["fresh", "sorted", "shuffled"] as const).flatMap((order) => {
    const cards = shown.decks[order].map((code) => drawShort(code, colours));
    const lines = inRowsOf(CARDS_TO_A_LINE, cards)
      .flatMap((line) => inRowsOf(Math.max(1, Math.floor((width + 1) / CARD_WIDTH)), line))
      .map((line) => line.join(" "));
    return ["", localised(screenPhrases).deck(order), ...lines];
  });
  return [...decks, ""];
}

function inRowsOf(length: number, cards: readonly string[]): string[][] {
  return range(Math.ceil(cards.length / length)).map((row) => cards.slice(row * length, (row + 1) * length));
}

function drawShort(code: string, colours: Colours): string {
  const card = parseCard(code);
  const short = padStart(shortOf(card), CARD_WIDTH - 1);
  return card.suit?.isRed ? colours.red(short) : short;
}
