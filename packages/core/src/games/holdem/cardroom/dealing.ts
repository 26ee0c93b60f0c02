import { range } from "../../../basics/lists.ts";
import { FRESH_CARDS } from "../../../pieces/card.ts";
import { openBetting } from "./betting.ts";
import { byPosition, fromButton, pay, type Cardroom } from "./cardroom.ts";
import { cardOf, type DealtCard } from "./cards.ts";
import { BOARD_CARDS } from "./options.ts";
import { shuffledDeck } from "./shuffle.ts";

const NONE: readonly never[] = [];
const BOARD = range(BOARD_CARDS);

/** Clears the last hand away, and moves the button to the next seat that has chips. */
export function beginHand(room: Cardroom): void {
  if (room.hand++ > 0) room.button = fromButton(room).find(({ chips }) => chips > 0)?.seat ?? room.button;
  for (const place of room.places) {
    place.status = place.chips > 0 ? "in" : "out";
    place.chipsAtDeal = place.chips;
    place.ante = 0;
    place.cards = NONE;
  }
  room.boardSize = 0;
  room.history = [];
  room.isShown = false;
  room.awarded = NONE;
}

/** What the seat in a position owes before the blinds. */
export function anteAt({ options: { antes } }: Cardroom, position: number): number {
  return antes[antes.length === 1 ? 0 : position] ?? 0;
}

export function postAntes(room: Cardroom): void {
  if (!room.options.antes.some(Boolean)) return;
  byPosition(room).forEach((place, position) => {
    place.ante = pay(room, place, anteAt(room, position));
  });
}

/** A blind that is all in for less still sets the full price. */
export function postBlinds(room: Cardroom): void {
  let price = 0;
  let lastBlind = room.button;
  byPosition(room).forEach((place, position) => {
    const blind = room.options.blinds[position] ?? 0;
    if (blind === 0) return;
    place.bet = pay(room, place, blind);
    price = Math.max(price, blind);
    lastBlind = place.seat;
  });
  openBetting(room, price, lastBlind);
}

/** Cards are drawn for the whole board and for empty seats too, so a seed deals the same however it is played. */
export function dealCards(room: Cardroom): void {
  const { deal = NONE, board = NONE } = room.hand === 1 ? room.options : {};
  const fixed = deal === NONE ? board : board.concat(...deal);
  const unfixed = fixed.length > 0 ? FRESH_CARDS.filter(({ code }) => !fixed.includes(code)) : FRESH_CARDS;
  const deck = shuffledDeck(unfixed, room.key, room.hand, BOARD_CARDS + 2 * room.places.length);
  const draw = (code: string | undefined): DealtCard => (code === undefined ? deck.draw() : cardOf(code));
  room.runout = BOARD.map((index) => draw(board[index]));
  for (const place of room.places) {
    const codes = deal[place.seat] ?? NONE;
    const cards = [draw(codes[0]), draw(codes[1])];
    if (place.status === "in") place.cards = cards;
  }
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
