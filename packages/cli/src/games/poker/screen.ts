import { bestOf, type Poker, type Ranking } from "@parlour/core";
import { drawCard, drawDecks, drawFan, sideBySide, type Canvas, type Screen } from "../../authoring.ts";

const FIVE_WHOLE_CARDS = 39;

export const screen: Screen<Poker> = {
  drawOpening: drawDecks,
  draw: (canvas) => drawHand(canvas.view.hands.at(-1), canvas),
  drawEnding: (canvas) => drawHand(bestOf(canvas.view.hands), canvas),
};

/** In the order that shows the rank: the cards that make it, then the kickers. */
function drawHand(hand: Ranking | undefined, canvas: Canvas<Poker>): string[] {
  if (!hand || !canvas.isTerminal) return [];
  if (canvas.width < FIVE_WHOLE_CARDS) return drawFan(hand.best, canvas);
  return sideBySide(
    hand.best.map((card) => drawCard(card, canvas)),
    1,
  );
}
