import { at, FRESH_CARDS, Hand, parseCard, Suit, type Card, type HeartsView, type Seat } from "@parlour/core";

export const QUEEN = /* @__PURE__ */ parseCard("Qs");
export const QUEEN_POINTS = 13;
const SEATS = [0, 1, 2, 3];
const PASS_STEPS = { left: 1, across: 2, right: 3 };

export function pointsOf(card: Card): number {
  return card === QUEEN ? QUEEN_POINTS : Number(card.isOf(Suit.HEARTS));
}

/** The ace or the king of spades, which the queen can be dropped on. */
export function isTopSpade(card: Card): boolean {
  return card.isOf(Suit.SPADES) && card.value > QUEEN.value;
}

/** What one seat can work out by counting cards. */
export class Knowledge {
  readonly hand: Hand;
  /** The cards that the other seats hold between them. */
  readonly out: Hand;
  readonly trick: readonly Card[];
  /** The card that is taking the trick so far, and its seat. */
  readonly best: { readonly card: Card; readonly seat: Seat } | null;
  /** The seats that play to this trick after this one. */
  readonly later: readonly Seat[];
  readonly isFirstTrick: boolean;
  /** By suit, the other seats that haven't shown that they lack it. */
  readonly #holders: Seat[][];
  readonly #passed: readonly Card[];
  readonly #receiver: Seat | null;

  constructor(view: HeartsView, seat: Seat) {
    const played = view.played.map(parseCard);
    const own = (view.hand ?? []).map(parseCard);
    const seen = new Set([...played, ...own]);
    this.hand = new Hand(own);
    this.out = new Hand(FRESH_CARDS.filter((card) => !seen.has(card)));
    this.trick = played.slice(played.length - view.trick.length);
    this.best = this.trick.reduce<Knowledge["best"]>(
      (best, card, place) =>
        !best || (card.isOf(best.card.suit) && card.value > best.card.value)
          ? { card, seat: at(view.trick, place).seat }
          : best,
      null,
    );
    this.later = SEATS.slice(1, SEATS.length - view.trick.length).map(
      (steps) => (seat + steps) % SEATS.length,
    );
    this.isFirstTrick = played.length < SEATS.length;
    this.#passed = (view.passed ?? []).map(parseCard);
    this.#receiver = view.direction && (seat + PASS_STEPS[view.direction]) % SEATS.length;
    this.#holders = Suit.ALL.map((suit) => {
      const discards = played.flatMap((card, place) => {
        const led = at(played, place - (place % SEATS.length));
        return led.isOf(suit) && !card.isOf(suit) ? at(view.playedBy, place) : [];
      });
      return SEATS.filter((other) => other !== seat && !discards.includes(other));
    });
  }

  get isQueenOut(): boolean {
    return this.out.has(QUEEN);
  }

  /** How likely another seat is to hold a card that is out. */
  chanceOfHolding(seat: Seat, card: Card): number {
    if (this.#passed.includes(card)) return Number(seat === this.#receiver);
    const holders = this.#holders[card.suit?.order ?? 0] ?? [];
    return holders.includes(seat) ? 1 / holders.length : 0;
  }

  /** How likely another seat is to hold none of these cards. */
  chanceOfNone(seat: Seat, cards: readonly Card[]): number {
    return cards.reduce((chance, card) => chance * (1 - this.chanceOfHolding(seat, card)), 1);
  }
}
