import { at } from "../../basics/lists.ts";
import { grouped } from "../../basics/english.ts";
import { parseCard } from "../../pieces/card-text.ts";
import { UNKNOWN } from "./cardroom/cards.ts";
import type { HoldemView } from "./view.ts";

export function picture(view: HoldemView): string[] {
  const column = (cells: readonly string[]): string[] => {
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padEnd(width));
  };
  const columns = [
    view.stacks.map((_, seat) => `${seat === view.toMove ? ">" : " "} Seat ${seat + 1}`),
    view.positions.map((position) => position ?? ""),
    view.stacks.map(amountText),
    view.hole.map((cards, seat) =>
      view.folded[seat] ? "folded" : cards ? cardsText(cards) : view.inHand[seat] ? "## ##" : "",
    ),
    view.bets.map((bet, seat) =>
      [bet > 0 ? `bet ${amountText(bet)}` : [], view.allIn[seat] ? "all in" : []].flat().join(", "),
    ),
  ].map(column);
  return [
    ...(view.board.length > 0 ? [`Board: ${cardsText(view.board)}`] : []),
    ...(view.pot > 0 ? [`Pot: ${amountText(view.pot)}`] : []),
    ...view.stacks.map((_, seat) =>
      columns
        .map((cells) => at(cells, seat))
        .join("  ")
        .trimEnd(),
    ),
  ];
}

/** "1,200", or "0.50" where the chips are cents. */
export function amountText(amount: number): string {
  if (Number.isInteger(amount)) return grouped(amount);
  return amount.toFixed(2).replace(/\d+/, (whole) => grouped(Number(whole)));
}

export function cardsText(codes: readonly string[]): string {
  return codes.map((code) => (code === UNKNOWN ? code : parseCard(code).short)).join(" ");
}
