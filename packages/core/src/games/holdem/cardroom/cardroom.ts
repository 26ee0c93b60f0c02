import { at, DEFAULT_SEED, Shuffler, type GameInput, type Seat } from "../../../authoring.ts";
import type { DealtCard } from "./cards.ts";
import { holdemOptions, type HoldemOptions } from "./options.ts";
import type { Player } from "./position.ts";

export type Street = "preflop" | "flop" | "turn" | "river";

/** One seat, in the hand being played or else the last. */
export interface Place {
  readonly seat: Seat;
  /** Whose chips these are, as an index of the room's `players`. It is -1 for a seat that nobody has had. */
  owner: number;
  /** Not counting what it has put in. */
  chips: number;
  /** What it had before the antes and blinds, with any chips that were bought since. */
  chipsAtDeal: number;
  ante: number;
  /** On this street. */
  bet: number;
  /** A seat is "out" if it was dealt no cards. */
  status: "in" | "folded" | "out";
  /** On this street. Posting a blind is not acting. */
  hasActed: boolean;
  cards: readonly DealtCard[];
  /** Whether the seat has changed hands since the deal, so that it may not see its cards. */
  isHidden: boolean;
}

/** One decision. */
export interface Action {
  readonly seat: Seat;
  readonly street: Street;
  /** The first raise on a street without blinds is a "bet". */
  readonly kind: "fold" | "check" | "call" | "bet" | "raise";
  /** The chips that this decision put in. */
  readonly paid: number;
  /** The seat's total bet on the street after this decision. */
  readonly bet: number;
  readonly isAllIn: boolean;
  /** True for a fold made before the seat's turn, because its player left or was replaced. */
  readonly isOutOfTurn?: true;
}

export interface Pot {
  readonly chips: number;
  /** The seats that paid into this pot and haven't folded. */
  readonly contenders: readonly Seat[];
  /** The seats that won this pot, in order from the button's left. Empty until the hand is over. */
  readonly winners: readonly Seat[];
  /** The chips that each winner took. */
  readonly shares: readonly number[];
}

/** The chart's context: the chips, the cards and the state of the betting. */
export interface Cardroom {
  readonly options: HoldemOptions;
  /** The secret that every shuffle comes from. */
  readonly shuffler: Shuffler;
  readonly places: readonly Place[];
  /** How many hands have been dealt. */
  hand: number;
  /** Everyone who has played, in the order that they came. The list is replaced, and never changed. */
  players: readonly Player[];
  /** Whether people come and go. Nobody is then asked in turn for a rebuy, so the others needn't wait. */
  isOpen: boolean;
  /** Whether the game has been called off after this hand. */
  isEnding: boolean;
  /** With a dead button, it or the small blind may be a seat that wasn't dealt in. */
  button: Seat;
  smallBlind: Seat;
  bigBlind: Seat;
  /** How many times the first hand's blinds and antes this hand's are. */
  scale: number;
  /** All five cards of the board, of which `boardSize` are face up. */
  runout: readonly DealtCard[];
  boardSize: number;
  /** Everything put in, the bets on this street included. */
  pot: number;
  /** The total on this street that it takes to stay in. */
  price: number;
  /** What a full raise must add to the price. */
  leastRaise: number;
  /** Null once the street's betting is over. */
  toMove: Seat | null;
  history: Action[];
  isShown: boolean;
  /** Filled when the hand is over, the main pot first. */
  awarded: readonly Pot[];
}

export function openCardroom(input: GameInput | undefined): Cardroom {
  const options = holdemOptions.resolve(input?.options);
  const { position, rebuys: rebuysLeft } = options;
  const players =
    position?.players ??
    options.stacks.map((chips, seat): Player => ({
      seat,
      status: "playing",
      boughtIn: chips,
      rebuysLeft,
      chips,
    }));
  return {
    options,
    shuffler: Shuffler.seeded(input?.seed ?? DEFAULT_SEED),
    places: options.stacks.map((_, seat) => {
      const owner = position ? players.findLastIndex((player) => player.seat === seat) : seat;
      const chips = players[owner]?.chips ?? 0;
      return {
        seat,
        owner,
        chips,
        chipsAtDeal: chips,
        ante: 0,
        bet: 0,
        status: "out",
        hasActed: false,
        cards: [],
        isHidden: false,
      };
    }),
    hand: position?.hand ?? 0,
    players,
    isOpen: position !== undefined,
    isEnding: false,
    button: position?.button ?? options.players - 1,
    smallBlind: position?.smallBlind ?? 0,
    bigBlind: position?.bigBlind ?? 1,
    scale: 1,
    runout: [],
    boardSize: 0,
    pot: 0,
    price: 0,
    leastRaise: 0,
    toMove: null,
    history: [],
    isShown: false,
    awarded: [],
  };
}

export function copyCardroom(room: Cardroom): Cardroom {
  return { ...room, places: room.places.map((place) => ({ ...place })), history: room.history.slice() };
}

export function streetOf({ boardSize }: Cardroom): Street {
  return boardSize < 3 ? "preflop" : boardSize === 3 ? "flop" : boardSize === 4 ? "turn" : "river";
}

export function placeOf({ places }: Cardroom, seat: Seat): Place {
  return places[seat] ?? at(places, seat);
}

/** The place on the left of a seat. */
export function placeAfter(room: Cardroom, seat: Seat): Place {
  return placeOf(room, seat + 1 === room.places.length ? 0 : seat + 1);
}

/** The place on the right of a seat. */
export function placeBefore(room: Cardroom, seat: Seat): Place {
  return placeOf(room, (seat === 0 ? room.places.length : seat) - 1);
}

/** Every place, from the one after the button round to the button. */
export function fromButton(room: Cardroom): Place[] {
  let seat = room.button;
  return room.places.map(() => {
    const place = placeAfter(room, seat);
    seat = place.seat;
    return place;
  });
}

/** The places dealt in, from the small blind. With two, that is the button. */
export function byPosition(room: Cardroom): Place[] {
  const all = fromButton(room);
  const dealt = all.every(isDealtIn) ? all : all.filter(isDealtIn);
  return dealt.length === 2 ? dealt.reverse() : dealt;
}

/** The position of the first of `byPosition`: the small blind's, or the big blind's if the small one is dead. */
export function firstPosition(room: Cardroom): 0 | 1 {
  return isDealtIn(placeOf(room, room.smallBlind)) ? 0 : 1;
}

/** Whether a hand has been dealt, and its pot not yet awarded. */
export function isMidHand({ toMove, pot }: Cardroom): boolean {
  return toMove !== null || pot > 0;
}

export function isDealtIn({ status }: Place): boolean {
  return status !== "out";
}

export function isOnlyOne(places: readonly Place[], test: (place: Place) => boolean): boolean {
  let count = 0;
  for (const place of places) if (test(place) && ++count > 1) return false;
  return count === 1;
}

export function isIn({ status }: Place): boolean {
  return status === "in";
}

/** Moves chips from a stack to the pot, as far as they go, and says how many. */
export function pay(room: Cardroom, place: Place, chips: number): number {
  const paid = Math.min(chips, place.chips);
  place.chips -= paid;
  room.pot += paid;
  return paid;
}
