import { at, FRESH_CARDS, range } from "../../../authoring.ts";
import { openBetting } from "./betting.ts";
import { moveButton, scaleAt } from "./blinds.ts";
import { byPosition, firstPosition, pay, type Cardroom } from "./cardroom.ts";
import { BOARD_CARDS, cardOf, type DealtCard } from "./cards.ts";
import { cardsOfDeal } from "./fixed-cards.ts";
import type { HoldemOptions } from "./options.ts";
import { seatNewcomer } from "./players.ts";

const NONE: readonly never[] = [];

/** Clears the last hand away, counts in whoever is ready, and moves the button. */
export function beginHand(room: Cardroom): void {
  room.hand++;
  for (const place of room.places) {
    if (room.players[place.owner]?.status === "left") seatNewcomer(room, place);
    place.status = place.chips > 0 && room.players[place.owner]?.status === "playing" ? "in" : "out";
    place.chipsAtDeal = place.chips;
    place.ante = 0;
    place.cards = NONE;
    place.isHidden = false;
  }
  moveButton(room);
  room.scale = scaleAt(room.options, room.hand);
  room.boardSize = 0;
  room.history = [];
  room.isShown = false;
  room.awarded = NONE;
}

// These take an index of `byPosition`.

/** What a seat owes before the blinds. */
export function anteAt(room: Cardroom, index: number): number {
  const { antes } = room.options;
  return (antes[antes.length === 1 ? 0 : index + firstPosition(room)] ?? 0) * room.scale;
}

/** The blind or straddle that a seat owes. */
export function blindAt(room: Cardroom, index: number): number {
  return (room.options.blinds[index + firstPosition(room)] ?? 0) * room.scale;
}

export function postAntes(room: Cardroom): void {
  if (room.options.antes.length === 1 && anteAt(room, 0) === 0) return;
  byPosition(room).forEach((place, position) => {
    place.ante = pay(room, place, anteAt(room, position));
  });
}

/** A blind that is all in for less still sets the full price. */
export function postBlinds(room: Cardroom): void {
  const { blinds, recorded } = room.options;
  const dealt = byPosition(room);
  let price = 0;
  let lastBlind = room.button;
  for (let position = 0; position < blinds.length; position++) {
    const place = dealt[position];
    const blind = blindAt(room, position);
    if (place === undefined || blind === 0) continue;
    place.bet = pay(room, place, blind);
    price = Math.max(price, blind);
    lastBlind = place.seat;
  }
  recorded?.posts?.forEach((post, position) => {
    const place = at(dealt, position);
    place.bet += pay(room, place, post);
    price = Math.max(price, forcedBetAt(room, position));
  });
  openBetting(room, price, lastBlind);
}

/** The blind, straddle or newcomer's post that the seat in a position owes. */
export function forcedBetAt(room: Cardroom, position: number): number {
  return blindAt(room, position) + (room.options.recorded?.posts?.[position] ?? 0);
}

/** Cards are drawn for the whole board and for empty seats too, so a seed deals the same however it is played. */
export function dealCards(room: Cardroom): void {
  const count = BOARD_CARDS + 2 * room.places.length;
  const fixed = fixedCards(room);
  const cards = fixed ? fixedDeck(room, fixed, count) : room.shuffler.shuffle(FRESH_CARDS, room.hand, count);
  const draw = (): DealtCard => cards.pop() ?? null;
  room.runout = [draw(), draw(), draw(), draw(), draw()];
  for (const place of room.places) {
    const hole = [draw(), draw()];
    if (place.status === "in") place.cards = hole;
  }
}

type FixedCards = Pick<HoldemOptions, "deal" | "board">;

/** Null if the options fix no card of this hand. */
function fixedCards({ options, hand }: Cardroom): FixedCards | null {
  const text = options.deals?.[hand - 1 - (options.position?.hand ?? 0)];
  if (text !== undefined) return cardsOfDeal(text);
  return hand === 1 && (options.deal ?? options.board) ? options : null;
}

/** A deck, top card last, with the fixed cards where they will be drawn. */
function fixedDeck(
  { places, shuffler, hand }: Cardroom,
  { deal = NONE, board = NONE }: FixedCards,
  count: number,
): DealtCard[] {
  const codes = [
    ...range(BOARD_CARDS).map((index) => board[index]),
    ...places.flatMap(({ seat }) => [deal[seat]?.[0], deal[seat]?.[1]]),
  ];
  const unfixed = (): DealtCard[] => FRESH_CARDS.filter(({ code }) => !codes.includes(code));
  const deck = codes.includes(undefined) ? shuffler.shuffle(unfixed(), hand, count) : [];
  return codes.map((code) => (code === undefined ? (deck.pop() ?? null) : cardOf(code))).reverse();
}

/** Turns the board up as far as `size` cards, and begins that street. */
export function turnUp(size: number): (room: Cardroom) => void {
  return (room) => {
    room.boardSize = size;
    openBetting(room, 0, room.button);
  };
}

export function showHands(room: Cardroom): void {
  room.isShown = true;
}
