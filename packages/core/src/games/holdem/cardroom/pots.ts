import { at } from "../../../basics/lists.ts";
import type { Seat } from "../../../engine/definition/types.ts";
import { PokerHand } from "../../../ranking/poker-hand.ts";
import { rankOfIndexes } from "../../../ranking/fast-rank.ts";
import { byPosition, fromButton, isIn, type Cardroom, type Place, type Pot } from "./cardroom.ts";
import { isKnown } from "./cards.ts";
import { anteAt } from "./dealing.ts";

// Worse than any real rank, of which 1 is the best.
const TOO_LITTLE_BOARD = 8_000;
const UNKNOWN_HAND = 9_000;

/** Ends a street: the bets join the pot, and what nobody matched goes back. */
export function gatherBets(room: Cardroom): void {
  for (const place of room.places) {
    place.bet = 0;
    place.hasActed = false;
  }
  const stakes = stakesOf(room);
  let most = 0;
  let matched = 0;
  for (const stake of stakes) {
    matched = Math.max(matched, Math.min(stake, most));
    most = Math.max(most, stake);
  }
  at(room.places, stakes.indexOf(most)).chips += most - matched;
  room.pot -= most - matched;
  room.price = 0;
}

/** The chips gathered so far, as a main pot and then side pots: one for each set of contenders. */
export function potsOf(room: Cardroom): Pot[] {
  const stakes = stakesOf(room);
  const pots: Pot[] = [];
  let contenders = room.places.filter(isIn).map(({ seat }) => seat);
  let taken = 0;
  while (contenders.length > 0) {
    const level = Math.min(...contenders.map((seat) => at(stakes, seat)));
    const above = stakes.reduce((sum, stake) => sum + Math.max(0, stake - level), 0);
    const chips = room.places.reduce((left, { bet }) => left - bet, room.pot) - above - taken;
    if (chips > 0) pots.push({ chips, contenders, winners: [], shares: [] });
    taken += chips;
    contenders = contenders.filter((seat) => at(stakes, seat) > level);
  }
  return pots;
}

export function awardPots(room: Cardroom): void {
  const ranks = room.isShown ? ranksOf(room) : room.places.map(() => 0);
  const inTurn = fromButton(room).map(({ seat }) => seat);
  room.awarded = potsOf(room).map(({ chips, contenders }) => {
    const best = Math.min(...contenders.map((seat) => at(ranks, seat)));
    const winners = inTurn.filter((seat) => ranks[seat] === best && contenders.includes(seat));
    return { chips, contenders, winners, shares: shareOut(chips, winners.length) };
  });
  for (const { winners, shares } of room.awarded) {
    winners.forEach((seat, index) => (at(room.places, seat).chips += at(shares, index)));
  }
  room.pot = 0;
}

/** The stacks if `seat` forfeits: the others take back what they have put into this hand, and share all its chips. */
export function stacksAfterForfeit(room: Cardroom, seat: Seat): number[] {
  const stacks = room.places.map(({ chips, chipsAtDeal }) => (room.pot > 0 ? chipsAtDeal : chips));
  const heirs = fromButton(room).flatMap((place) => (place.seat === seat ? [] : place.seat));
  const shares = shareOut(at(stacks, seat), heirs.length);
  return stacks.map((chips, other) => (other === seat ? 0 : chips + at(shares, heirs.indexOf(other))));
}

/** A seat's cards with the board. Null if it has a card that nobody knows, or too few are known to rank. */
export function handOf({ runout }: Cardroom, { cards }: Place): PokerHand | null {
  const known = [...cards, ...runout].filter(isKnown);
  return cards.every(isKnown) && known.length >= 5 ? new PokerHand(known) : null;
}

/** By seat, as `handOf(…).rank` but without its checks, which would take most of a simulated hand's time. */
function ranksOf({ runout, places }: Cardroom): number[] {
  const indexes = [0, 0];
  for (const card of runout) if (card) indexes.push(card.index);
  return places.map(({ cards, status }) => {
    const [one, other] = cards;
    if (status !== "in" || !one || !other) return UNKNOWN_HAND;
    indexes[0] = one.index;
    indexes[1] = other.index;
    return indexes.length >= 5 ? rankOfIndexes(indexes) : TOO_LITTLE_BOARD;
  });
}

/** Equal shares, with the odd chips going one each to the first. */
function shareOut(chips: number, count: number): number[] {
  const shares: number[] = [];
  while (shares.length < count)
    shares.push(Math.floor(chips / count) + (shares.length < chips % count ? 1 : 0));
  return shares;
}

/** By seat, the gathered chips that others must match to win. Unequal antes are no part of it: they all go to the main pot. */
function stakesOf(room: Cardroom): number[] {
  const areAntesEqual =
    room.options.antes.length === 1 ||
    byPosition(room).every((_, position) => anteAt(room, position) === anteAt(room, 0));
  return room.places.map(
    ({ chipsAtDeal, chips, bet, ante }) => chipsAtDeal - chips - bet - (areAntesEqual ? 0 : ante),
  );
}
