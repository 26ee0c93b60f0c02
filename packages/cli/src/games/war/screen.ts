import type { Seat, War } from "@parlour/core";
import { at } from "@parlour/core/internal";
import { localised } from "../../terminal/language.ts";
import { grid } from "../../terminal/layout.ts";
import { wrap } from "../../terminal/text.ts";
import { drawFan, drawGap } from "../../terminal/screens/cards.ts";
import { warPhrases } from "../../terminal/screens/phrases.ts";
import type { Canvas, Screen } from "../../terminal/screens/screen.ts";
import { whoHas } from "../../terminal/screens/who-has.ts";

// Room for a first card and one war round, so that the seats stay put from flip to flip.
const SEAT_WIDTH = 18;

export const warScreen: Screen<War> = {
  draw: (canvas) => (canvas.isTerminal ? drawTable(canvas) : [listCounts(canvas)]),
  question: ({ nameOf, isTerminal }, seat) =>
    isTerminal ? undefined : { text: localised(warPhrases).question(nameOf(seat)) },
  isLong: true,
};

function listCounts({ view, nameOf }: Canvas<War>): string {
  return localised(warPhrases).tally(whoHas(view.cardCounts, nameOf), view.spoils);
}

function drawTable(canvas: Canvas<War>): string[] {
  const { view, colours, width } = canvas;
  const seats = view.cardCounts.map((_, seat) => drawSeat(canvas, seat));
  const spoils = view.spoils > 0 ? [colours.yellow(localised(warPhrases).spoils(view.spoils))] : [];
  return [
    ...grid(seats, { width, gap: 2, least: Math.min(SEAT_WIDTH, Math.floor(width / 2) - 1) }),
    ...spoils,
  ];
}

function drawSeat(canvas: Canvas<War>, seat: Seat): string[] {
  const { view, outcome, nameOf, colours, width } = canvas;
  const say = localised(warPhrases);
  const faces = at(view.battle.laid, seat).map(({ card }) => card);
  const count = at(view.cardCounts, seat);
  // A seat that has laid nothing shows the back of its downstack.
  const cards =
    faces.length + count === 0
      ? drawGap(colours)
      : drawFan(faces.length > 0 ? faces : [null], colours, width);
  const name = wrap(nameOf(seat), Math.min(width, 2 * SEAT_WIDTH + 2)).map((line) => colours.bold(line));
  // The last battle may go to one seat and the game to another.
  const crown = outcome?.winners.includes(seat) ? [colours.bold(colours.yellow(`★ ${say.winsGame}`))] : [];
  return [...cards, ...name, `${say.cards(count)}  ${standing(canvas, seat)}`.trimEnd(), ...crown];
}

function standing({ view: { battle, cardCounts }, colours }: Canvas<War>, seat: Seat): string {
  const say = localised(warPhrases);
  if (battle.winner === seat) return colours.green(`▲ ${battle.result === "spy" ? say.spy : say.winsBattle}`);
  if (battle.result === "war" && battle.contenders.includes(seat)) return colours.red(say.atWar);
  return cardCounts[seat] === 0 ? colours.dim(say.out) : "";
}
