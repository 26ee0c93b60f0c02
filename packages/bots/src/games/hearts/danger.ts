import { Suit, type Card } from "@parlour/core";
import { isTopSpade, pointsOf, QUEEN, QUEEN_POINTS, type Knowledge } from "./knowledge.ts";

// Everything here is a guess at a number of points. The weights were tuned in the arena.

export const W: Record<string, number> = {
  side: 2.2,
  heart: 2.6,
  spade: 0.6,
  decay: 0.7,
  pow: 2,
  queen: 9,
  qd: 0.7,
  top: 5,
  td: 0.6,
  voidB: 0.4,
  voidQ: 1.5,
  gone: 0.6,
  pv: 0.06,
  dump: 0.8,
  draw: 0.6,
  lead: 0.2,
  moon: 17,
  up: 0.5,
  dq: 1,
  vd: 0.5,
};

/** What a hand is likely to cost in later tricks. */
export function dangerOf(cards: readonly Card[], knowledge: Knowledge): number {
  const isQueenLive = knowledge.isQueenOut || cards.includes(QUEEN);
  return Suit.ALL.reduce((danger, suit) => {
    const own = cards.filter((card) => card.isOf(suit));
    if (own.length === 0) return danger;
    if (suit === Suit.SPADES && isQueenLive) return danger + dangerOfSpades(own, knowledge);
    const weight = suit === Suit.HEARTS ? W.heart! : knowledge.isQueenOut ? W.side! : W.side! * W.gone!;
    const toDiscard = (cards.includes(QUEEN) ? W.voidQ! : W.voidB!) * W.vd! ** (own.length - 1);
    return (
      danger +
      weight * exposureOf(own, knowledge.out.ofSuit(suit)) +
      (cards.includes(QUEEN) ? W.voidQ! : W.voidB!) * 2 -
      toDiscard
    );
  }, 0);
}

/** How many tricks the cards of one suit, lowest first, may be made to take. Each low card puts off the turn of the next. */
function exposureOf(own: readonly Card[], out: readonly Card[]): number {
  return own.reduce((exposure, card, guards) => {
    const beaten = out.filter(({ value }) => value < card.value).length;
    return exposure + (beaten > 0 ? (beaten / out.length) ** W.pow! * W.decay! ** guards : 0);
  }, 0);
}

/** Until the queen falls, low spades are what keeps her, the king and the ace from being forced out. */
function dangerOfSpades(own: readonly Card[], knowledge: Knowledge): number {
  if (own.includes(QUEEN))
    return W.queen! * W.qd! ** (own.length - 1) + W.spade! * own.filter(isTopSpade).length + W.dq!;
  const tops = own.filter(isTopSpade).length;
  return W.top! * tops * W.td! ** (own.length - tops) + 0 * knowledge.later.length;
}

/** What playing a card to the suit led, or leading it, is likely to cost in this trick. */
export function costOf(card: Card, knowledge: Knowledge): number {
  const { best, trick, later, out, isQueenOut, isFirstTrick } = knowledge;
  if (isFirstTrick || (best && card.value < best.card.value)) return 0;
  const suit = out.ofSuit(card.suit);
  const lower = suit.filter(({ value }) => value < card.value);
  let points = [...trick, card].reduce((sum, one) => sum + pointsOf(one), 0);
  let chanceOfTaking = 1;
  for (const seat of later) {
    const isVoid = Math.min(1, knowledge.chanceOfNone(seat, suit) + W.pv!);
    // A seat ducks if it can, so it overtakes only if all its cards of the suit are higher.
    const overtakes = knowledge.chanceOfNone(seat, lower) - knowledge.chanceOfNone(seat, suit);
    chanceOfTaking *= 1 - overtakes;
    const hasQueen = isQueenOut ? knowledge.chanceOfHolding(seat, QUEEN) : 0;
    const dropsQueen = isTopSpade(card) ? 1 : card.isOf(Suit.SPADES) ? 0 : isVoid;
    points += QUEEN_POINTS * hasQueen * dropsQueen + (card.isOf(Suit.HEARTS) ? 1 : W.dump! * isVoid);
  }
  return chanceOfTaking * (points + W.lead!);
}
