import { at, Suit, type Card, type Hand, type Seat } from "../../authoring.ts";
import { placeOfBest, pointsIn, pointsOf, TWO_OF_CLUBS } from "./cards.ts";
import { HAND_SIZE, SEATS } from "./options.ts";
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
    if (hand.hasSuit(led.suit)) return "follow-suit";
    return isFirstTrick && hand.find(hasNoPoints) ? "no-points-yet" : null;
  }
  if (isFirstTrick) return "lead-the-two";
  return !areHeartsBroken && hand.find(isNoHeart) ? "hearts-unbroken" : null;
}

function hasNoPoints(card: Card): boolean {
  return pointsOf(card) === 0;
}

function isNoHeart(card: Card): boolean {
  return !card.isOf(Suit.HEARTS);
}

/** The cards that may go on the trick in hand. */
function playableCards(table: Table, trick: Trick): Card[] {
  const hand = handOf(table, seatToPlay(trick));
  const led = trick.cards[0];
  switch (restrictionOn(hand, led, table.tricks.length === 0, table.areHeartsBroken)) {
    case "follow-suit":
      return hand.ofSuit(led?.suit ?? null);
    case "lead-the-two":
      return [TWO_OF_CLUBS];
    case "no-points-yet":
      return hand.cards.filter(hasNoPoints);
    case "hearts-unbroken":
      return hand.cards.filter(isNoHeart);
    case null:
      return hand.cards;
  }
}

/** Works out once what both the chart's guard and the list of moves need. */
export function offerCards(table: Table): void {
  const { trick } = table;
  table.playable = trick && trick.cards.length < SEATS ? playableCards(table, trick) : [];
}

export function findTwoOfClubs(table: Table): void {
  table.trick = { leader: table.hands.findIndex((hand) => hand.has(TWO_OF_CLUBS)), cards: [] };
  offerCards(table);
}

export function playCard(table: Table, card: Card): void {
  const { trick } = table;
  if (!trick) return;
  const played = handOf(table, seatToPlay(trick)).remove(card);
  trick.cards.push(played);
  if (pointsOf(played) > 0) table.areHeartsBroken = true;
  offerCards(table);
}

/** Whoever takes the trick leads the next, if there is one. */
export function takeTrick(table: Table): void {
  const { trick, tricks, taken } = table;
  if (!trick) return;
  const winner = winnerOf(trick);
  taken[winner] = at(taken, winner) + pointsIn(trick.cards);
  tricks.push(trick);
  table.trick = tricks.length < HAND_SIZE ? { leader: winner, cards: [] } : null;
  offerCards(table);
}
