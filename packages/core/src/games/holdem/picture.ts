import { at, type NameOf } from "../../authoring.ts";
import type { HoldemView } from "./view.ts";

interface Labels {
  readonly amount: (amount: number) => string;
  readonly cards: (codes: readonly string[]) => string;
  readonly folded: string;
  readonly allIn: string;
  readonly bet: (amount: string) => string;
  readonly board: (cards: string) => string;
  readonly pot: (amount: string) => string;
}

/** The table as lines of text, with one language's labels. */
export function pictureWith(view: HoldemView, nameOf: NameOf, say: Labels): string[] {
  const column = (cells: readonly string[]): string[] => {
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padEnd(width));
  };
  const columns = [
    view.stacks.map((_, seat) => `${seat === view.toMove ? ">" : " "} ${nameOf(seat)}`),
    view.positions.map((position) => position ?? ""),
    view.stacks.map((chips, seat) =>
      view.options.recorded?.unknownStacks?.includes(seat) ? "?" : say.amount(chips),
    ),
    view.hole.map((cards, seat) =>
      view.folded[seat] ? say.folded : cards ? say.cards(cards) : view.inHand[seat] ? "## ##" : "",
    ),
    view.bets.map((bet, seat) =>
      [bet > 0 ? say.bet(say.amount(bet)) : [], view.allIn[seat] ? say.allIn : []].flat().join(", "),
    ),
  ].map(column);
  return [
    ...(view.board.length > 0 ? [say.board(say.cards(view.board))] : []),
    ...(view.pot > 0 ? [say.pot(say.amount(view.pot))] : []),
    ...view.stacks.map((_, seat) =>
      columns
        .map((cells) => at(cells, seat))
        .join("  ")
        .trimEnd(),
    ),
  ];
}
