import { PokerHand, rankOfIndexes, type Seat } from "../../../authoring.ts";
import { byPosition, fromButton, isIn, placeOf, type Cardroom, type Place, type Pot } from "./cardroom.ts";
import { isKnown, type DealtCard } from "./cards.ts";
import { anteAt } from "./dealing.ts";
import { doCardsDecide, hasMucked, paidOut } from "./recorded-result.ts";

// Worse than any real rank, of which 1 is the best.
const TOO_LITTLE_BOARD = 8_000;
const UNKNOWN_HAND = 9_000;
const MUCKED_HAND = 10_000;

/** Ends a street: the bets join the pot, and what nobody matched goes back. */
export function gatherBets(room: Cardroom): void {
  const countsAntes = doAntesCount(room);
  let leader = placeOf(room, 0);
  let most = 0;
  let matched = 0;
  for (const place of room.places) {
    place.bet = 0;
    place.hasActed = false;
    const stake = stakeOf(place, countsAntes);
    matched = Math.max(matched, Math.min(stake, most));
    if (stake <= most) continue;
    leader = place;
    most = stake;
  }
  leader.chips += most - matched;
  room.pot -= most - matched;
  room.price = 0;
}

/** The chips gathered so far, as a main pot and then side pots: one for each set of contenders. */
export function potsOf(room: Cardroom): Pot[] {
  const countsAntes = doAntesCount(room);
  const pots: Pot[] = [];
  let contenders = room.places.filter(isIn);
  let taken = 0;
  while (contenders.length > 0) {
    let level = room.pot;
    for (const place of contenders) level = Math.min(level, stakeOf(place, countsAntes));
    const deeper = contenders.filter((place) => stakeOf(place, countsAntes) > level);
    // The last pot also has what seats that folded out of turn put in above its level.
    if (deeper.length === 0) level = room.pot;
    let chips = room.pot - taken;
    for (const place of room.places) chips -= place.bet + Math.max(0, stakeOf(place, countsAntes) - level);
    if (chips > 0)
      pots.push({ chips, contenders: contenders.map(({ seat }) => seat), winners: [], shares: [] });
    taken += chips;
    if (taken === room.pot) break;
    contenders = deeper;
  }
  return pots;
}

export function awardPots(room: Cardroom): void {
  const pots = potsOf(room);
  room.awarded = paidOut(pots, room.options.recorded?.winnings) ?? wonByRank(room, pots);
  for (const { winners, shares } of room.awarded)
    winners.forEach((seat, index) => (placeOf(room, seat).chips += shares[index] ?? 0));
  room.pot = 0;
}

/** False only at the showdown of a history that gives neither the cards nor the winnings. */
export function isWinnerKnown(room: Cardroom): boolean {
  const { recorded } = room.options;
  if (recorded === undefined) return true;
  const pots = potsOf(room);
  return doCardsDecide(room, pots) || paidOut(pots, recorded.winnings) !== null;
}

/** Everyone takes back what they have put in. */
export function voidHand(room: Cardroom): void {
  for (const place of room.places) place.chips = place.chipsAtDeal;
  room.pot = 0;
}

/** What each seat has taken from the pots. */
export function winningsOf({ places, awarded }: Cardroom): number[] {
  return places.map(({ seat }) =>
    awarded.reduce((won, { winners, shares }) => won + (shares[winners.indexOf(seat)] ?? 0), 0),
  );
}

function wonByRank(room: Cardroom, pots: readonly Pot[]): Pot[] {
  const ranks = room.isShown ? ranksOf(room) : room.places.map(() => 0);
  // The last to muck for a pot has won it already.
  room.options.recorded?.mucked?.forEach((seat, order) => (ranks[seat] = MUCKED_HAND - order));
  return pots.map(({ chips, contenders }) => {
    const winners = bestOf(room, contenders, ranks);
    return { chips, contenders, winners, shares: shareOut(chips, winners.length) };
  });
}

/** The contenders who rank best, from the nearest after the button. */
function bestOf(room: Cardroom, contenders: readonly Seat[], ranks: readonly number[]): Seat[] {
  let best = MUCKED_HAND;
  for (const seat of contenders) best = Math.min(best, ranks[seat] ?? best);
  const winners = contenders.filter((seat) => ranks[seat] === best);
  if (winners.length === 1) return winners;
  return fromButton(room)
    .map(({ seat }) => seat)
    .filter((seat) => winners.includes(seat));
}

/** What a seat turns up at a showdown. A mucked hand stays unknown. */
export function shownBy(room: Cardroom, { seat, cards }: Place): readonly DealtCard[] {
  return hasMucked(room, seat) ? [null, null] : cards;
}

/** What a seat shows, with the board. Null if it has a card that nobody knows, or too few are known to rank. */
export function handOf(room: Cardroom, place: Place): PokerHand | null {
  const cards = shownBy(room, place);
  const known = [...cards, ...room.runout].filter(isKnown);
  return cards.every(isKnown) && known.length >= 5 ? new PokerHand(known) : null;
}

/** By seat, as `handOf(…).rank` but without its checks, which would take most of a simulated hand's time. */
function ranksOf({ runout, places }: Cardroom): number[] {
  const indexes = [0, 0];
  for (const card of runout) if (card) indexes.push(card.index);
  return places.map(({ cards, status }) => {
    const one = cards[0];
    const other = cards[1];
    if (status !== "in" || !one || !other) return UNKNOWN_HAND;
    indexes[0] = one.index;
    indexes[1] = other.index;
    return indexes.length >= 5 ? rankOfIndexes(indexes) : TOO_LITTLE_BOARD;
  });
}

/** Equal shares, with the odd chips going one each to the first. */
export function shareOut(chips: number, count: number): number[] {
  const shares: number[] = [];
  while (shares.length < count)
    shares.push(Math.floor(chips / count) + (shares.length < chips % count ? 1 : 0));
  return shares;
}

/** A seat's gathered chips that others must match to win. Unequal or untrimmed antes are no part of it: they all go to the main pot. */
function stakeOf({ chipsAtDeal, chips, bet, ante }: Place, countsAnte: boolean): number {
  return chipsAtDeal - chips - bet - (countsAnte ? 0 : ante);
}

function doAntesCount(room: Cardroom): boolean {
  if (room.options.recorded?.anteTrimming === false) return false;
  return (
    room.options.antes.length === 1 ||
    byPosition(room).every((_, position) => anteAt(room, position) === anteAt(room, 0))
  );
}
