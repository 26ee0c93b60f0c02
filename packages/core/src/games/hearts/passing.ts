import type { Card, Seat } from "../../authoring.ts";
import { SEATS } from "./options.ts";
import { handOf, seatAfter, type Table } from "./table.ts";

export const CARDS_PASSED = 3;

/** How many places round the table the cards go. Left is the next seat. */
const PASS_STEPS = { left: 1, right: 3, across: 2 } as const;

export type PassDirection = keyof typeof PASS_STEPS;

const ROTATION = ["left", "right", "across", null] as const;

/** Null for a hand without a pass. */
export function directionOf({ options, handNumber }: Table): PassDirection | null {
  return options.passing === "rotate" ? (ROTATION[(handNumber - 1) % ROTATION.length] ?? null) : null;
}

/** The seat that `seat` passes to. */
export function receiverFrom(seat: Seat, direction: PassDirection): Seat {
  return seatAfter(seat, PASS_STEPS[direction]);
}

/** The seat that passes to `seat`. */
export function giverTo(seat: Seat, direction: PassDirection): Seat {
  return seatAfter(seat, SEATS - PASS_STEPS[direction]);
}

/** Whether they are three different cards of the seat whose pass comes next. */
export function mayPass(table: Table, cards: readonly Card[]): boolean {
  const hand = handOf(table, table.passes.length);
  return (
    cards.length === CARDS_PASSED &&
    cards.every((card, place) => hand.has(card) && cards.indexOf(card) === place)
  );
}

/** The cards wait face down until everyone has chosen. */
export function setAside(table: Table, cards: readonly Card[]): void {
  const hand = handOf(table, table.passes.length);
  table.passes.push(cards.map((card) => hand.remove(card)));
}

export function exchangeCards(table: Table): void {
  const direction = directionOf(table) ?? "left";
  table.passes.forEach((cards, seat) => {
    const hand = handOf(table, receiverFrom(seat, direction));
    for (const card of cards) hand.add(card);
    hand.sortBySuit();
  });
}
