import { at, type Seat, type War } from "@parlour/core";
import { drawFan, drawGap, grid, whoHas, wrap, type Canvas, type Screen } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

// Room for a first card and one war round, so that the seats stay put from flip to flip.
const SEAT_WIDTH = 18;

export const screen: Screen<War> = {
  draw: (canvas) => (canvas.isTerminal ? drawTable(canvas) : [listCounts(canvas)]),
  question: ({ nameOf, isTerminal, language }, seat) =>
    isTerminal ? undefined : { text: phrases.in(language).question(nameOf(seat)) },
  isLong: true,
};

function listCounts(canvas: Canvas<War>): string {
  const { view, language } = canvas;
  return phrases.in(language).tally(whoHas(view.cardCounts, canvas), view.spoils);
}

function drawTable(canvas: Canvas<War>): string[] {
  const { view, colours, width, language } = canvas;
  const seats = view.cardCounts.map((_, seat) => drawSeat(canvas, seat));
  const spoils = view.spoils > 0 ? [colours.yellow(phrases.in(language).spoils(view.spoils))] : [];
  return [
    ...grid(seats, { width, gap: 2, least: Math.min(SEAT_WIDTH, Math.floor(width / 2) - 1) }),
    ...spoils,
  ];
}

function drawSeat(canvas: Canvas<War>, seat: Seat): string[] {
  const { view, outcome, nameOf, colours, width, language } = canvas;
  const say = phrases.in(language);
  const faces = at(view.battle.laid, seat).map(({ card }) => card);
  const count = at(view.cardCounts, seat);
  // A seat that has laid nothing shows the back of its downstack.
  const cards =
    faces.length + count === 0 ? drawGap(canvas) : drawFan(faces.length > 0 ? faces : [null], canvas);
  const name = wrap(nameOf(seat), Math.min(width, 2 * SEAT_WIDTH + 2)).map((line) => colours.bold(line));
  // The last battle may go to one seat and the game to another.
  const crown = outcome?.winners.includes(seat) ? [colours.bold(colours.yellow(`★ ${say.winsGame}`))] : [];
  return [...cards, ...name, `${say.cards(count)}  ${standing(canvas, seat)}`.trimEnd(), ...crown];
}

function standing({ view: { battle, cardCounts }, colours, language }: Canvas<War>, seat: Seat): string {
  const say = phrases.in(language);
  if (battle.winner === seat) return colours.green(`▲ ${battle.result === "spy" ? say.spy : say.winsBattle}`);
  if (battle.result === "war" && battle.contenders.includes(seat)) return colours.red(say.atWar);
  return cardCounts[seat] === 0 ? colours.dim(say.out) : "";
}
