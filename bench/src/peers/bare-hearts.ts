import { range, type Random, type Shuffler } from "@parlour/core";

// Hearts with no engine. A card is its place in a fresh deck, and a hand is four masks of 13 bits, one for each suit.

const CARDS = range(52);
const [CLUBS, HEARTS, SPADES] = [0, 2, 3];
const QUEEN = 1 << 10;
const PASS_STEPS = [0, 1, 3, 2];

const held = new Uint16Array(16);
const passed = new Uint16Array(16);
const allowed = new Uint16Array(4);

function bitsIn(mask: number): number {
  mask -= (mask >> 1) & 0x5555;
  mask = (mask & 0x3333) + ((mask >> 2) & 0x3333);
  mask = (mask + (mask >> 4)) & 0x0f0f;
  return (mask + (mask >> 8)) & 0x1f;
}

/** Takes one of the `allowed` cards from a seat's hand, at random. */
function take(seat: number, random: Random): number {
  let count = 0;
  for (let suit = 0; suit < 4; suit++) count += bitsIn(allowed[suit] ?? 0);
  let place = random.int(count);
  for (let suit = 0; ; suit++) {
    for (let mask = allowed[suit] ?? 0; mask !== 0; mask &= mask - 1) {
      if (place-- > 0) continue;
      const bit = mask & -mask;
      held[4 * seat + suit] = (held[4 * seat + suit] ?? 0) ^ bit;
      return 13 * suit + 31 - Math.clz32(bit);
    }
  }
}

function allowAll(seat: number): void {
  for (let suit = 0; suit < 4; suit++) allowed[suit] = held[4 * seat + suit] ?? 0;
}

function allowOnly(suit: number, mask: number): void {
  allowed[0] = allowed[1] = allowed[2] = allowed[3] = 0;
  allowed[suit] = mask;
}

/** Holds back the hearts and some spades, unless that would leave nothing. */
function holdBack(spades: number): void {
  const others = (allowed[SPADES] ?? 0) & ~spades;
  if (!allowed[0] && !allowed[1] && !others) return;
  allowed[HEARTS] = 0;
  allowed[SPADES] = others;
}

function give(hands: Uint16Array, seat: number, card: number): void {
  const place = 4 * seat + Math.floor(card / 13);
  hands[place] = (hands[place] ?? 0) | (1 << (card % 13));
}

function pass(steps: number, random: Random): void {
  passed.fill(0);
  for (let seat = 0; seat < 4; seat++) {
    for (let count = 0; count < 3; count++) {
      allowAll(seat);
      give(passed, (seat + steps) % 4, take(seat, random));
    }
  }
  for (let place = 0; place < 16; place++) held[place] = (held[place] ?? 0) | (passed[place] ?? 0);
}

function playTricks(random: Random): number[] {
  const taken = [0, 0, 0, 0];
  let leader = taken.findIndex((_, seat) => ((held[4 * seat] ?? 0) & 1) === 1);
  let isBroken = false;
  for (let trick = 0; trick < 13; trick++) {
    let [led, best, winner, points] = [CLUBS, -1, leader, 0];
    for (let place = 0; place < 4; place++) {
      const seat = (leader + place) % 4;
      const following = place > 0 ? (held[4 * seat + led] ?? 0) : Number(trick === 0);
      if (following) allowOnly(led, following);
      else allowAll(seat);
      if (!following && (trick === 0 || (place === 0 && !isBroken))) holdBack(trick === 0 ? QUEEN : 0);
      const card = take(seat, random);
      const suit = Math.floor(card / 13);
      if (place === 0) led = suit;
      if (suit === led && card > best) [best, winner] = [card, seat];
      points += suit === HEARTS ? 1 : card === 13 * SPADES + 10 ? 13 : 0;
      isBroken ||= points > 0;
    }
    taken[winner] = (taken[winner] ?? 0) + points;
    leader = winner;
  }
  return taken;
}

/** Plays so many hands at random, and gives each seat's points. */
export function bareHearts(hands: number, shuffler: Shuffler, random: Random): number[] {
  let points = [0, 0, 0, 0];
  for (let hand = 1; hand <= hands; hand++) {
    const deck = shuffler.shuffle(CARDS, hand);
    held.fill(0);
    for (let dealt = 0; dealt < 52; dealt++) give(held, dealt % 4, deck[51 - dealt] ?? 0);
    const steps = PASS_STEPS[hand % 4] ?? 0;
    if (steps > 0) pass(steps, random);
    const taken = playTricks(random);
    const isMoon = taken.includes(26);
    points = points.map((total, seat) => total + (isMoon ? 26 - (taken[seat] ?? 0) : (taken[seat] ?? 0)));
  }
  return points;
}
