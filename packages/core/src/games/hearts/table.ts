import {
  at,
  Deck,
  DEFAULT_SEED,
  FRESH_CARDS,
  Hand,
  parseCard,
  Shuffler,
  type Card,
  type GameInput,
  type GivenOptionsOf,
  type Seat,
} from "../../authoring.ts";
import { ALL_POINTS } from "./cards.ts";
import { heartsOptions, SEATS, type HeartsOptions } from "./options.ts";

export type HeartsInput = GameInput<GivenOptionsOf<typeof heartsOptions>> | undefined;

/** Its cards are in the order of play, beginning with the leader's. */
export interface Trick {
  readonly leader: Seat;
  readonly cards: Card[];
}

/** The machine's context. Each list of numbers, hands or passes is by seat. */
export interface Table {
  readonly options: HeartsOptions;
  /** The secret that every shuffle comes from. */
  readonly shuffler: Shuffler;
  /** Counts from 1, and is 0 before the first deal. */
  handNumber: number;
  /** Each is kept sorted. */
  hands: Hand[];
  /** What the seats have passed in this hand. It grows as they choose. */
  passes: (readonly Card[])[];
  /** Null until the two of clubs is to be led, and again once the cards are out. */
  trick: Trick | null;
  /** The cards that may go on it next. */
  playable: readonly Card[];
  /** The finished tricks of this hand, which never change. */
  tricks: Trick[];
  /** Whether a heart or the queen of spades has been played in this hand. */
  areHeartsBroken: boolean;
  /** The points in this hand's tricks. */
  taken: number[];
  /** The totals of the finished hands. */
  points: number[];
  /** How often the moon has been shot. */
  moons: number;
}

export function openTable(input: HeartsInput): Table {
  return {
    options: heartsOptions.resolve(input?.options),
    shuffler: Shuffler.seeded(input?.seed ?? DEFAULT_SEED),
    handNumber: 0,
    hands: [new Hand(), new Hand(), new Hand(), new Hand()],
    passes: [],
    trick: null,
    playable: [],
    tricks: [],
    areHeartsBroken: false,
    taken: [0, 0, 0, 0],
    points: [0, 0, 0, 0],
    moons: 0,
  };
}

export function copyTable(table: Table): Table {
  const { hands, passes, trick, tricks, taken, points } = table;
  return {
    ...table,
    hands: hands.map((hand) => hand.clone()),
    passes: [...passes],
    trick: trick && { leader: trick.leader, cards: [...trick.cards] },
    tricks: [...tricks],
    taken: [...taken],
    points: [...points],
  };
}

/** The seat that is `steps` places to the left. */
export function seatAfter(seat: Seat, steps: number): Seat {
  return (seat + steps) % SEATS;
}

export function handOf({ hands }: Table, seat: Seat): Hand {
  return hands[seat] ?? at(hands, seat);
}

/** Clears the last hand away, and deals the next. */
export function dealCards(table: Table): void {
  const fixed = ++table.handNumber === 1 ? table.options.deal : undefined;
  table.hands = fixed
    ? fixed.map((codes) => new Hand(codes.map(parseCard)))
    : Deck.of(table.shuffler.shuffle(FRESH_CARDS, table.handNumber)).deal(SEATS);
  for (const hand of table.hands) hand.sortBySuit();
  table.passes = [];
  table.tricks = [];
  table.areHeartsBroken = false;
  table.taken = [0, 0, 0, 0];
}

export function scoreHand(table: Table): void {
  table.points = table.points.map((points, seat) => points + at(table.taken, seat));
}

/** The seat that took every point scores none, and each of the others scores them all. */
export function scoreMoon(table: Table): void {
  table.points = table.points.map((points, seat) => points + ALL_POINTS - at(table.taken, seat));
  table.moons++;
}

/** The seats that have the fewest points. */
export function leadersOf({ points }: Pick<Table, "points">): Seat[] {
  const fewest = Math.min(...points);
  return points.flatMap((total, seat) => (total === fewest ? seat : []));
}

/** The points end a game only once a single seat has the fewest. */
export function limitIsReached(table: Table): boolean {
  return Math.max(...table.points) >= table.options.points && leadersOf(table).length === 1;
}
