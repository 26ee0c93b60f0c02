import { parseCard } from "@parlour/core";
import { capitalised, range, type DecksShown } from "@parlour/core/internal";
import type { Colours } from "../terminal/output.ts";

const CARDS_TO_A_LINE = 13;

/** The fresh, the sorted and the shuffled deck, from the opening of a game that shows them. */
export function drawDecks(
  happenings: readonly { type: string }[],
  { colours }: { colours: Colours },
): string[] {
  const shown = happenings.find((happening): happening is DecksShown => happening.type === "decks");
  if (!shown) return [];
  const decks = (["fresh", "sorted", "shuffled"] as const).flatMap((order) => {
    const cards = shown.decks[order].map((code) => drawShort(code, colours));
    const lines = range(cards.length / CARDS_TO_A_LINE).map((line) =>
      cards.slice(line * CARDS_TO_A_LINE, (line + 1) * CARDS_TO_A_LINE).join(" "),
    );
    return ["", `${capitalised(order)} deck, bottom card first:`, ...lines];
  });
  return [...decks, ""];
}

function drawShort(code: string, colours: Colours): string {
  const { short, suit } = parseCard(code);
  return suit?.isRed ? colours.red(short.padStart(3)) : short.padStart(3);
}
