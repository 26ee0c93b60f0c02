import type { Poker } from "@parlour/core";
import { sideBySide } from "../terminal/layout.ts";
import { drawCard, drawFan } from "./cards.ts";
import { drawDecks } from "./decks.ts";
import type { Screen } from "./screen.ts";

const FIVE_WHOLE_CARDS = 39;

export const pokerScreen: Screen<Poker> = {
  drawOpening: drawDecks,
  draw({ view, colours, width, isTerminal }) {
    // In the order that shows the rank: the cards that make it, then the kickers.
    const cards = view.hands.at(-1)?.best;
    if (!cards || !isTerminal) return [];
    if (width < FIVE_WHOLE_CARDS) return drawFan(cards, colours, width);
    return sideBySide(
      cards.map((card) => drawCard(card, colours)),
      1,
    );
  },
};
