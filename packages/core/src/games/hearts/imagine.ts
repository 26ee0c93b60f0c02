import { at, FRESH_CARDS, Hand, parseCard, range, Shuffler } from "../../authoring.ts";
import type { Card, Random, Seat, State } from "../../authoring.ts";
import { pointsOf, TWO_OF_CLUBS } from "./cards.ts";
import { HAND_SIZE, SEATS } from "./options.ts";
import { CARDS_PASSED, giverTo, receiverFrom } from "./passing.ts";
import type { Table, Trick } from "./table.ts";
import { offerCards } from "./tricks.ts";
import type { Hearts } from "./types.ts";
import type { HeartsView } from "./view.ts";

const EVERY_SEAT = 0b1111;
/** Every set of seats, as a number with a bit for each. */
const GROUPS = /* @__PURE__ */ range(EVERY_SEAT + 1);

/** Deals the cards that the view doesn't show, to seats that could hold them after the way that they have played. */
export function imagine(view: HeartsView, seat: Seat | null, random: Random): State<Hearts> {
  const { phase, handNumber, leader, direction, played, playedBy } = view;
  const isPassing = phase === "passing";
  const tricks = range(Math.ceil(played.length / SEATS)).map((number): Trick => ({
    leader: at(playedBy, number * SEATS),
    cards: played.slice(number * SEATS, (number + 1) * SEATS).map(parseCard),
  }));
  const trick = view.trick.length > 0 ? tricks.pop() : leader === null ? null : { leader, cards: [] };

  // While cards are passed, a hand is dealt whole, and what its seat has set aside is then taken from it.
  const own = [...(view.hand ?? []), ...(isPassing ? (view.passed ?? []) : [])].map(parseCard);
  const room = view.handSizes.map((size, other) => (other === seat ? 0 : isPassing ? HAND_SIZE : size));
  const seen = new Set([...own, ...played.map(parseCard)]);
  const hidden = handNumber === 0 ? [] : FRESH_CARDS.filter((card) => !seen.has(card));
  const dealt = dealAmong(random.shuffle(hidden), holdersIn(view, seat), room, random);
  const hands = dealt.map((cards, other) => new Hand(other === seat ? own : cards));

  const passes = range(passesMadeIn(view)).map((passer) => {
    const isToSeat = seat !== null && direction !== null && passer === giverTo(seat, direction);
    const known = (passer === seat ? view.passed : isToSeat ? view.received : null)?.map(parseCard);
    // Once the cards have changed hands, nothing depends on what the others passed.
    if (!isPassing) return known ?? [];
    const hand = at(hands, passer);
    return (known ?? random.shuffle(hand.cards).slice(0, CARDS_PASSED)).map((card) => hand.remove(card));
  });
  for (const hand of hands) hand.sortBySuit();

  const table: Table = {
    options: view.options,
    shuffler: Shuffler.imagined(random),
    handNumber,
    hands,
    passes,
    trick: trick ?? null,
    playable: [],
    tricks,
    areHeartsBroken: view.areHeartsBroken,
    taken: [...view.taken],
    points: [...view.points],
    moons: 0,
  };
  offerCards(table);
  return { value: phase, context: table };
}

function passesMadeIn({ phase, handSizes, direction }: HeartsView): number {
  if (phase === "passing") return handSizes.filter((size) => size < HAND_SIZE).length;
  return direction ? SEATS : 0;
}

/** For each card by its index, the group of seats that could be holding it. */
function holdersIn(view: HeartsView, seat: Seat | null): number[] {
  const holders = FRESH_CARDS.map(() => EVERY_SEAT);
  const lacks = (player: Seat, test: (card: Card) => boolean): void => {
    for (const card of FRESH_CARDS)
      if (test(card)) holders[card.index] = at(holders, card.index) & ~(1 << player);
  };
  const played = view.played.map(parseCard);
  const firstPoint = played.findIndex((card) => pointsOf(card) > 0);
  played.forEach((card, place) => {
    const [player, led] = [at(view.playedBy, place), at(played, place - (place % SEATS))];
    if (!card.isOf(led.suit)) lacks(player, (other) => other.isOf(led.suit));
    if (place < SEATS && pointsOf(card) > 0) lacks(player, (other) => pointsOf(other) === 0);
    const leadsHeartEarly = place === firstPoint && card === led && pointsOf(card) === 1;
    if (leadsHeartEarly) lacks(player, (other) => !other.isOf(card.suit));
  });
  if (view.leader !== null) holders[TWO_OF_CLUBS.index] = 1 << view.leader;
  if (seat !== null && view.direction && view.received) {
    for (const code of view.passed ?? [])
      holders[parseCard(code).index] = 1 << receiverFrom(seat, view.direction);
  }
  return holders;
}

/**
 * Gives each card to one of its holders, the likelier the more room that seat has. By Hall's theorem the rest can still be
 * dealt so long as every group of seats has room for the cards that only it can hold, so no deal has to be begun again.
 */
function dealAmong(
  cards: readonly Card[],
  holders: readonly number[],
  room: number[],
  random: Random,
): Card[][] {
  const isIn = (seat: Seat, group: number): boolean => (group & (1 << seat)) !== 0;
  // For each group, its seats' room, less the cards still to be dealt that no other seat can hold.
  const spare = GROUPS.map((group) =>
    room.reduce((sum, size, seat) => sum + (isIn(seat, group) ? size : 0), 0),
  );
  const reserve = (card: Card, change: number): void => {
    const only = holders[card.index] ?? EVERY_SEAT;
    for (const group of GROUPS) if ((only & group) === only) spare[group] = (spare[group] ?? 0) + change;
  };
  for (const card of cards) reserve(card, -1);

  const dealt = room.map((): Card[] => []);
  for (const card of cards) {
    reserve(card, 1);
    const full = GROUPS.reduce((seats, group) => (spare[group] === 0 ? seats | group : seats), 0);
    const open = (holders[card.index] ?? EVERY_SEAT) & ~full;
    let drawn = random.int(room.reduce((sum, size, seat) => sum + (isIn(seat, open) ? size : 0), 0));
    const seat = room.findIndex((size, other) => isIn(other, open) && (drawn -= size) < 0);
    at(dealt, seat).push(card);
    room[seat] = at(room, seat) - 1;
    for (const group of GROUPS) if (isIn(seat, group)) spare[group] = (spare[group] ?? 0) - 1;
  }
  return dealt;
}
