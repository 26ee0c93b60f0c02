import { at, handPhrases, type Holdem, type Seat } from "@parlour/core";
import { columns, drawSmall, padEnd, shortened, widthOf, wrap, type Canvas } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

const LONGEST_NAME = 20;
const SHORTEST_NAME = 5;
const TWO_TENS = "10♣ 10♦".length;

/** A row for each seat, in the order of play. What doesn't fit is left out, or put on a line under its row. */
export function drawSeats(canvas: Canvas<Holdem>): string[] {
  const { view, nameOf, colours, width, language } = canvas;
  const say = phrases.in(language);
  const seats = view.seating.flatMap((status, seat) =>
    view.positions[seat] || (status !== "empty" && status !== "left") ? seat : [],
  );
  const titles = ["", "", say.stackColumn, view.toMove === null ? say.netColumn : say.betColumn, ""].map(
    (title) => title && colours.dim(title),
  );
  const notes = seats.map((seat) => noteOn(canvas, seat));

  const rowsWith = (nameWidth: number, lastColumn: readonly string[]): string[] => {
    const rows = seats.map((seat, row) => {
      const cells = [
        `${seat === view.toMove ? "►" : " "} ${say.position(view.positions[seat] ?? "")}`,
        shortened(nameOf(seat), nameWidth),
        view.options.recorded?.unknownStacks?.includes(seat) ? "?" : say.amount(at(view.stacks, seat)),
        stakeOf(canvas, seat),
      ];
      const style = seat === view.toMove ? colours.bold : view.inHand[seat] ? String : colours.dim;
      return [...cells.map((cell) => style(cell)), lastColumn[row] ?? ""];
    });
    return columns([titles, ...rows], "llrrl");
  };
  const excess = (rows: readonly string[]): number => Math.max(...rows.map(widthOf)) - width;
  const nameWidth = Math.min(LONGEST_NAME, Math.max(...seats.map((seat) => widthOf(nameOf(seat)))));
  const whole = rowsWith(nameWidth, notes);
  if (excess(whole) <= 0) return whole;

  const marks = seats.map((seat) =>
    view.allIn[seat] ? colours.red(say.allIn) : view.folded[seat] ? colours.dim(say.foldedMark) : "",
  );
  const cut = Math.max(0, excess(rowsWith(nameWidth, marks)));
  const [heading = "", ...rows] = rowsWith(Math.max(SHORTEST_NAME, nameWidth - cut), marks);
  const beneath = (row: number): string[] =>
    view.showdown && view.inHand[at(seats, row)]
      ? wrap(at(notes, row), width - 4).map((line) => `    ${line}`)
      : [];
  return [heading, ...rows.flatMap((text, row) => [text, ...beneath(row)])];
}

/** The bet on this street, or once the hand is over, what it won or lost. */
function stakeOf({ view, colours, language }: Canvas<Holdem>, seat: Seat): string {
  const say = phrases.in(language);
  const bet = at(view.bets, seat);
  if (view.toMove !== null) return bet > 0 ? colours.yellow(say.amount(bet)) : "";
  // A hand history may end in a showdown with unknown cards, and then nobody has won or lost the pot.
  if (view.pot > 0) return "";
  const net = at(view.stacks, seat) - at(view.stacksAtDeal, seat);
  if (net === 0) return "";
  return net > 0 ? colours.green(`+${say.amount(net)}`) : `-${say.amount(-net)}`;
}

/** What the seat has shown, or else what it last did on this street. */
function noteOn(canvas: Canvas<Holdem>, seat: Seat): string {
  const { view, colours, language } = canvas;
  const say = phrases.in(language);
  if (view.folded[seat]) return colours.dim(say.folded);
  if (!view.inHand[seat]) return colours.dim(view.seating[seat] === "sitting-out" ? say.sittingOut : say.out);
  if (view.showdown)
    return `${padEnd(drawSmall(view.hole[seat] ?? [], canvas), TWO_TENS)}  ${shownBy(canvas, seat)}`.trimEnd();
  if (view.allIn[seat]) return colours.red(say.allIn);
  const last = view.history.findLast((action) => action.seat === seat && action.street === view.street);
  return last && view.toMove !== null ? say.did(last.kind) : "";
}

/** Kickers are named against those who played for the same pot. */
function shownBy({ view: { showdown, pots }, language }: Canvas<Holdem>, seat: Seat): string {
  const hand = showdown?.[seat];
  const rivals = pots.flatMap(({ contenders, winners }) =>
    winners.includes(seat) ? contenders : contenders.includes(seat) ? winners : [],
  );
  return hand
    ? handPhrases.in(language).name(
        hand,
        rivals.flatMap((rival) => showdown[rival] ?? []),
      )
    : "";
}
