import {
  handPhrases,
  parseCard,
  PokerHand,
  range,
  UNKNOWN,
  type Holdem,
  type HoldemView,
} from "@parlour/core";
import { MOST_HANDS } from "@parlour/core/holdem";
import { drawCard, drawGap, drawSmall, packed, sideBySide, widthOf, type Canvas } from "../../authoring.ts";
import { phrases } from "./phrases.ts";
import { drawSeats } from "./seats.ts";

const BOARD_CARDS = 5;

/** From the top: which hand it is, the cards, the pots, and a row for each seat. */
export function drawTable(canvas: Canvas<Holdem>): string[] {
  return [...drawHeading(canvas), ...drawCards(canvas), ...drawPots(canvas), "", ...drawSeats(canvas)];
}

function drawHeading({ view, colours, width, language }: Canvas<Holdem>): string[] {
  const say = phrases.in(language);
  const { hands } = view.options;
  const stage = view.showdown ? "showdown" : view.toMove === null ? "over" : (view.street ?? "over");
  // A hand history lists a 0 for each position without a blind.
  const posted = view.blinds.filter((blind) => blind > 0).map((blind) => say.amount(blind));
  const parts = [
    colours.bold(hands === MOST_HANDS ? say.handNumber(view.hand) : say.hand(view.hand, hands)),
    colours.bold(say.stage(stage)),
    ...(posted.length > 0 ? [colours.dim(say.blinds(posted))] : []),
    ...(view.doublesAt === null ? [] : [colours.dim(say.doublesAt(view.doublesAt))]),
  ];
  return packed(parts, width, " · ");
}

/** The board with the viewer's cards beside it, or in a narrow window a line for each. */
function drawCards(canvas: Canvas<Holdem>): string[] {
  const { view, colours, width, language } = canvas;
  const say = phrases.in(language);
  const own = view.viewer !== null && view.inHand[view.viewer] ? (view.hole[view.viewer] ?? []) : [];
  const winning = winningCards(view);
  const big = (code: string): string[] => [
    ...drawCard(code === UNKNOWN ? null : code, canvas),
    ...(winning.length > 0 ? [winning.includes(code) ? colours.green("   ▲") : ""] : []),
  ];
  const board = range(BOARD_CARDS).map((place) => {
    const code = view.board[place];
    return code === undefined ? drawGap(canvas) : big(code);
  });
  const made = nameOfHolding(own, canvas);
  const caption = own.length > 0 ? ["", colours.dim(say.yourCards), made] : [];
  const picture = sideBySide([sideBySide(board, 0), sideBySide(own.map(big), 0)], 4);
  const captioned = sideBySide([picture, caption], 1);
  const fits = (lines: readonly string[]): boolean => lines.every((line) => widthOf(line) <= width);
  if (fits(captioned)) return captioned;
  if (fits(picture)) return [...picture, ...(made ? [say.youHold(made)] : [])];
  return [
    ...(view.board.length > 0 ? [say.board(drawSmall(view.board, canvas))] : []),
    ...(own.length > 0 ? [`${say.yours(drawSmall(own, canvas))} ${made}`.trimEnd()] : []),
  ];
}

/** The best five of whoever won the main pot at a showdown. */
function winningCards({ showdown, pots }: HoldemView): string[] {
  return pots[0]?.winners.flatMap((seat) => showdown?.[seat]?.best ?? []) ?? [];
}

/** Empty before the flop, and where a card is unknown. */
function nameOfHolding(own: readonly string[], { view: { board }, language }: Canvas<Holdem>): string {
  const codes = [...own, ...board];
  if (own.length === 0 || board.length === 0 || codes.includes(UNKNOWN)) return "";
  return handPhrases.in(language).name(new PokerHand(codes.map(parseCard)).ranking);
}

/** Side pots say who can win them, and at the end every pot says who did. */
function drawPots({ view, nameOf, colours, language }: Canvas<Holdem>): string[] {
  const { pot, pots, toMove } = view;
  const say = phrases.in(language);
  const amount = (chips: number): string => colours.bold(colours.yellow(say.amount(chips)));
  const lines = pots.map(({ chips, contenders, winners }, number) => {
    const name = say.nameOfPot(number, pots.length);
    return winners.length > 0
      ? say.potWon(name, amount(chips), winners.map(nameOf))
      : say.potBetween(name, amount(chips), contenders.map(nameOf));
  });
  if (toMove === null) return lines;
  return [say.pot(amount(pot)), ...(pots.length > 1 ? lines : [])];
}
