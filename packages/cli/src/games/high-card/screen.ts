import { at, type HighCard, type Seat } from "@parlour/core";
import { drawDecks, drawFan, grid, whoHas, wrap, type Canvas, type Screen } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

const SEAT_WIDTH = 19;

export const screen: Screen<HighCard> = {
  drawOpening: drawDecks,
  draw(canvas) {
    const { view, width, isTerminal, language } = canvas;
    if (view.hands.length === 0) return [];
    if (!isTerminal) return [phrases.in(language).tally(whoHas(view.wins, canvas))];
    return grid(
      view.hands.map((_, seat) => drawSeat(canvas, seat)),
      { width, gap: 2, least: SEAT_WIDTH },
    );
  },
  optionsToAsk: () => ["cards", "rounds"],
};

/** The highest card goes on top of the fan. */
function drawSeat(canvas: Canvas<HighCard>, seat: Seat): string[] {
  const { view, nameOf, colours, language } = canvas;
  const { cards, highest } = at(view.hands, seat);
  const mark = view.roundWinners.at(-1) === seat ? colours.green(" ▲") : "";
  return [
    ...drawFan([...cards.filter((card) => card !== highest), highest], canvas),
    ...wrap(nameOf(seat), SEAT_WIDTH).map((line) => colours.bold(line)),
    phrases.in(language).roundsWon(at(view.wins, seat)) + mark,
  ];
}
