import { at, Suit, type Card, type Hand, type Seat } from "../../authoring.ts";
import { placeOfBest, pointsIn, pointsOf, TWO_OF_CLUBS } from "./cards.ts";
import { HAND_SIZE } from "./options.ts";
import { handOf, seatAfter, type Table, type Trick } from "./table.ts";

/** A rule that can keep a card in its hand. */
export type Restriction = "lead-the-two" | "follow-suit" | "no-points-yet" | "hearts-unbroken";

export function seatToPlay({ leader, cards }: Trick): Seat {
  return seatAfter(leader, cards.length);
}

export function winnerOf({ leader, cards }: Trick): Seat {
  return seatAfter(leader, placeOfBest(cards));
}

/** The one rule that bears on a hand, given the card that was led. Null if any of its cards may be played. */
export function restrictionOn(
  hand: Hand,
  led: Card | undefined,
  isFirstTrick: boolean,
  areHeartsBroken: boolean,
): Restriction | null {
  if (led) {
    if (hand.find((card) => card.isOf(led.suit))) return "follow-suit";
    return isFirstTrick && hand.find((card) => pointsOf(card) === 0) ? "no-points-yet" : null;
  }
  if (isFirstTrick) return "lead-the-two";
  return !areHeartsBroken && hand.find((card) => !card.isOf(Suit.HEARTS)) ? "hearts-unbroken" : null;
}

function obeys(card: Card, restriction: Restriction | null, led: Card | undefined): boolean {
  switch (restriction) {
    case "follow-suit":
      return card.isOf(led?.suit ?? null);
    case "lead-the-two":
      return card.index === TWO_OF_CLUBS.index;
    case "no-points-yet":
      return pointsOf(card) === 0;
    case "hearts-unbroken":
      return !card.isOf(Suit.HEARTS);
    case null:
      return true;
  }
}

/** The cards that may go on the trick in hand. */
export function playableCards(table: Table, trick: Trick): Card[] {
  const hand = handOf(table, seatToPlay(trick));
  const led = trick.cards[0];
  const restriction = restrictionOn(hand, led, table.tricks.length === 0, table.areHeartsBroken);
  return hand.cards.filter((card) => obeys(card, restriction, led));
}

export function mayPlay(table: Table, card: Card): boolean {
  const { trick } = table;
  if (!trick) return false;
  const hand = handOf(table, seatToPlay(trick));
  const led = trick.cards[0];
  return (
    hand.has(card) &&
    obeys(card, restrictionOn(hand, led, table.tricks.length === 0, table.areHeartsBroken), led)
  );
}

export function findTwoOfClubs(table: Table): void {
  table.trick = { leader: table.hands.findIndex((hand) => hand.has(TWO_OF_CLUBS)), cards: [] };
}

export function playCard(table: Table, card: Card): void {
  const { trick } = table;
  if (!trick) return;
  const played = handOf(table, seatToPlay(trick)).remove(card);
  trick.cards.push(played);
  if (pointsOf(played) > 0) table.areHeartsBroken = true;
}

/** Whoever takes the trick leads the next, if there is one. */
export function takeTrick(table: Table): void {
  const { trick, tricks, taken } = table;
  if (!trick) return;
  const winner = winnerOf(trick);
  taken[winner] = at(taken, winner) + pointsIn(trick.cards);
  tricks.push(trick);
  table.trick = tricks.length < HAND_SIZE ? { leader: winner, cards: [] } : null;
}
