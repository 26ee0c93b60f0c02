import { Suit, type Card } from "@parlour/core";
import { isTopSpade, pointsOf, QUEEN, QUEEN_POINTS, type Knowledge } from "./knowledge.ts";

// Everything here is a guess at a number of points. The weights were tuned by playing hands against itself and simple rules.

/** What a card costs that is sure to take a trick, by its suit. */
const HIGH_CARD = { heart: 1.3, whileQueenIsOut: 1.6, otherwise: 0.9 };
/** What the top spades cost with nothing to guard them, while the queen has yet to fall. */
const BARE = { queen: 5.7, topSpade: 4.5, topSpadeBesideQueen: 1.5 };
/** A lower card of the same suit puts off a high one's turn, and leaves this share of its danger. */
const GUARDED = 0.65;
/** The holder of the queen wants a suit to run out, so as to throw her on it. */
const SUIT_TO_EMPTY = 0.8;
/** Whoever takes a trick must lead the next. */
const BEING_ON_LEAD = 0.15;

/** What a hand, in sorted order, is likely to cost in later tricks. */
export function dangerOf(cards: readonly Card[], { out, isQueenOut }: Knowledge): number {
  const hasQueen = cards.includes(QUEEN);
  return Suit.ALL.reduce((danger, suit) => {
    const own = cards.filter((card) => card.isOf(suit));
    if (own.length === 0) return danger;
    if (suit === Suit.SPADES && (hasQueen || isQueenOut)) return danger + dangerOfSpades(own);
    const sideSuit = isQueenOut ? HIGH_CARD.whileQueenIsOut : HIGH_CARD.otherwise;
    const inTricks = (suit === Suit.HEARTS ? HIGH_CARD.heart : sideSuit) * exposureOf(own, out.ofSuit(suit));
    return danger + inTricks + (hasQueen ? SUIT_TO_EMPTY * (1 - 0.5 ** own.length) : 0);
  }, 0);
}

/** How many tricks the cards of one suit may be made to take. It takes few higher cards to make a card safe. */
function exposureOf(own: readonly Card[], out: readonly Card[]): number {
  return own.reduce((exposure, card, guards) => {
    const beaten = out.filter(({ value }) => value < card.value).length;
    return exposure + (beaten > 0 ? (beaten / out.length) ** 2 * GUARDED ** guards : 0);
  }, 0);
}

function dangerOfSpades(own: readonly Card[]): number {
  const tops = own.filter(isTopSpade).length;
  if (own.includes(QUEEN)) return BARE.queen * GUARDED ** (own.length - 1) + BARE.topSpadeBesideQueen * tops;
  return BARE.topSpade * tops * GUARDED ** (own.length - tops);
}

/** What a card is likely to cost in the trick in hand. */
export function costOf(card: Card, knowledge: Knowledge): number {
  const { best, trick, later, out, isQueenOut, isFirstTrick } = knowledge;
  if (isFirstTrick || (best && (!card.isOf(best.card.suit) || card.value < best.card.value))) return 0;
  const suit = out.ofSuit(card.suit);
  const lower = suit.filter(({ value }) => value < card.value);
  let points = [...trick, card].reduce((sum, one) => sum + pointsOf(one), 0);
  let chanceOfTaking = 1;
  for (const seat of later) {
    const isVoid = knowledge.chanceOfNone(seat, suit);
    // A seat ducks if it can, so it overtakes only if all its cards of the suit are higher.
    chanceOfTaking *= 1 - (knowledge.chanceOfNone(seat, lower) - isVoid);
    const hasQueen = isQueenOut ? knowledge.chanceOfHolding(seat, QUEEN) : 0;
    const dropsQueen = card.isOf(Suit.SPADES) ? Number(isTopSpade(card)) : isVoid;
    points += QUEEN_POINTS * hasQueen * dropsQueen + (card.isOf(Suit.HEARTS) ? 1 : isVoid);
  }
  return chanceOfTaking * (points + BEING_ON_LEAD);
}
