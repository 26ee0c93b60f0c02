import type { HighCard, Seat } from "@parlour/core";
import { at } from "@parlour/core/internal";
import { localised } from "../../terminal/language.ts";
import { grid } from "../../terminal/layout.ts";
import { wrap } from "../../terminal/text.ts";
import { drawFan } from "../../terminal/screens/cards.ts";
import { drawDecks } from "../../terminal/screens/decks.ts";
import { highCardPhrases } from "../../terminal/screens/phrases.ts";
import type { Canvas, Screen } from "../../terminal/screens/screen.ts";
import { whoHas } from "../../terminal/screens/who-has.ts";

const SEAT_WIDTH = 19;

export const highCardScreen: Screen<HighCard> = {
  drawOpening: drawDecks,
  draw(canvas) {
    const { view, nameOf, width, isTerminal } = canvas;
    if (view.hands.length === 0) return [];
    if (!isTerminal) return [localised(highCardPhrases).tally(whoHas(view.wins, nameOf))];
    return grid(
      view.hands.map((_, seat) => drawSeat(canvas, seat)),
      { width, gap: 2, least: SEAT_WIDTH },
    );
  },
  optionsToAsk: () => ["cards", "rounds"],
};

/** The highest card goes on top of the fan. */
function drawSeat({ view, nameOf, colours, width }: Canvas<HighCard>, seat: Seat): string[] {
  const { cards, highest } = at(view.hands, seat);
  const mark = view.roundWinners.at(-1) === seat ? colours.green(" ▲") : "";
  return [
    ...drawFan([...cards.filter((card) => card !== highest), highest], colours, width),
    ...wrap(nameOf(seat), SEAT_WIDTH).map((line) => colours.bold(line)),
    localised(highCardPhrases).roundsWon(at(view.wins, seat)) + mark,
  ];
}
