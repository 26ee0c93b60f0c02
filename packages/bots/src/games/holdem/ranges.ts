import type { HoldemView, Seat } from "@parlour/core";
import { CARDS, holdingOf, HOLDINGS, strengthsOn, type Strengths } from "./strength.ts";

/** For each holding, how well it fits what a seat has done. */
export type Range = Float32Array;

type Action = HoldemView["history"][number];

/** What one action says. Holdings above `from` fit it fully, and those well below fit only as a bluff or a draw would. */
interface Tell {
  readonly from: number;
  readonly otherwise: number;
}

const BOARD_SIZES = { preflop: 0, flop: 3, turn: 4, river: 5 };
/** A check is a little less likely with a strong hand. */
const STRONG = 0.8;
const SLOW_PLAY = 0.5;

/** `size` is the chips put in as a share of the pot, and `raises` counts those before it on the street. */
function tellOf(
  { kind, street }: Action,
  size: number,
  raises: number,
  players: number,
  hasLed: boolean,
): Tell {
  if (street === "preflop") {
    const opens = players === 2 ? 0.7 : 0.2;
    if (kind === "call") return { from: raises === 0 ? 0 : 1 - opens * 0.45 ** (raises - 1), otherwise: 0.3 };
    // Each raise, and each doubling of an overbet, stands for a smaller share of the hands.
    const share = (opens * 0.3 ** raises) / Math.max(1, size / 2) ** 0.5;
    return {
      from: 1 - Math.max(0.04, share),
      otherwise: players > 2 ? share / 6 : raises === 0 ? 0.04 + share / 4 : 0.05,
    };
  }
  if (kind === "call") return { from: 0.45 + 0.15 * raises * Math.min(1, 2 * size), otherwise: 0.3 };
  const share = (0.42 - 0.17 * Math.min(1.5, size)) * 0.5 ** raises;
  // Whoever has begun a bluff often goes on with it, so a second bet says less than the first did.
  const bluffs = raises > 0 ? 0.08 + share / 2 : hasLed ? 0.55 : 0.3;
  // At a bigger table people can wait for good cards, and bluff less.
  return { from: 1 - share, otherwise: players > 2 ? bluffs / 2 : bluffs };
}

/** The range that a seat's betting suggests. Nothing is ever ruled out but the cards in sight, since anyone may bluff. */
export function rangeOf(
  rival: Seat,
  view: HoldemView,
  hole: readonly number[],
  board: readonly number[],
): Range {
  const range = new Float32Array(HOLDINGS.length).fill(1);
  for (const seen of [...hole, ...board])
    for (let other = 0; other < CARDS; other++) if (other !== seen) range[holdingOf(seen, other)] = 0;

  const players = view.positions.filter((position) => position !== null).length;
  let pot = view.history.reduce((left, { paid }) => left - paid, view.pot);
  let hasLed = false;
  view.history.forEach((action, index) => {
    if (action.seat === rival) {
      const strengths = strengthsOn(board.slice(0, BOARD_SIZES[action.street]));
      const raises = view.history
        .slice(0, index)
        .filter(({ street, move }) => street === action.street && move.startsWith("raise"));
      const tell =
        action.kind === "check" ? null : tellOf(action, action.paid / pot, raises.length, players, hasLed);
      narrow(range, strengths, tell);
      hasLed ||= action.kind === "bet";
    }
    pot += action.paid;
  });
  return range;
}

function narrow(range: Range, strengths: Strengths, tell: Tell | null): void {
  for (let holding = 0; holding < range.length; holding++)
    range[holding] = (range[holding] ?? 0) * fit(strengths[holding] ?? 0, tell);
}

function fit(strength: number, tell: Tell | null): number {
  if (!tell) return strength > STRONG ? SLOW_PLAY : 1;
  // The edge of a range is soft, and the softer the wider it is.
  const shortfall = (tell.from - strength) / (0.4 * (1 - tell.from));
  return Math.max(tell.otherwise, Math.min(1, 1 - shortfall));
}
