import type { Poker, Ranking } from "@parlour/core";
import { bestOf } from "@parlour/core/internal";
import { sideBySide } from "../../terminal/layout.ts";
import { drawCard, drawFan } from "../../terminal/screens/cards.ts";
import { drawDecks } from "../../terminal/screens/decks.ts";
import type { Canvas, Screen } from "../../terminal/screens/screen.ts";

const FIVE_WHOLE_CARDS = 39;

export const pokerScreen: Screen<Poker> = {
  drawOpening: drawDecks,
  draw: (canvas) => drawHand(canvas.view.hands.at(-1), canvas),
  drawEnding: (canvas) => drawHand(bestOf(canvas.view.hands), canvas),
};

/** In the order that shows the rank: the cards that make it, then the kickers. */
function drawHand(hand: Ranking | undefined, { colours, width, isTerminal }: Canvas<Poker>): string[] {
  if (!hand || !isTerminal) return [];
  if (width < FIVE_WHOLE_CARDS) return drawFan(hand.best, colours, width);
  return sideBySide(
    hand.best.map((card) => drawCard(card, colours)),
    1,
  );
}
