import {
  at,
  blaming,
  cardsOption,
  cardsPerSeatOption,
  counted,
  optionError,
  range,
  refuseRepeats,
  UNKNOWN,
  type Option,
} from "../../../authoring.ts";
import { BOARD_CARDS, cardOf, codeOf, codesIn, isKnown } from "./cards.ts";
import * as v from "valibot";

// The options that say which cards are dealt, in place of a shuffle.

export type CardCodes = readonly string[];

export const MOST_HANDS = 10_000;
const LONGEST_DEAL = 200;

export const dealOption = cardsPerSeatOption(codesIn, {
  about: "Each seat's two cards in the first hand. ?? is a card that nobody knows.",
  accepts: 'two cards for each seat, as in "As Kd / 2c 2h"',
  defaultText: "shuffled",
});

export const boardOption: Option<CardCodes> = {
  ...cardsOption(codesIn, {
    about: "The first hand's board, or the start of it.",
    accepts: "up to five cards",
    defaultText: "shuffled",
  }),
  schema: v.pipe(v.array(v.string()), v.maxLength(BOARD_CARDS)),
};

// Each hand is one text, since a record may have only so many lists.
export const dealsOption: Option<readonly string[]> = {
  about: "The cards of hand after hand, as a download from an online table has them.",
  accepts: `each seat's cards and then the board, for each hand, as in "AsKd/????/Kh7h2c; 9c9d/????/"`,
  placeholder: "cards",
  isSecret: true,
  isObscure: true,
  defaultText: "shuffled",
  schema: v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_DEAL))), v.maxLength(MOST_HANDS)),
  fromText: (text) => text.split(";"),
  toText: (deals) => deals.join("; "),
};

/** One hand of `deals`. Null stands for a seat whose cards weren't seen, and the rest of the board is unknown. */
export function dealText(hole: readonly (CardCodes | null)[], board: CardCodes): string {
  const seen = hole.map((cards) => cards ?? [UNKNOWN, UNKNOWN]);
  return [...seen, board].map((cards) => cards.join("")).join("/");
}

/** The reverse of `dealText`, for a hand that has been checked. */
export function cardsOfDeal(text: string): { deal: CardCodes[]; board: CardCodes } {
  const deal = text.split("/").map((cards): CardCodes => cards.match(/../g) ?? []);
  const board = deal.pop() ?? [];
  return { deal, board: range(BOARD_CARDS).map((place) => board[place] ?? UNKNOWN) };
}

export function checkedDeals(deals: readonly string[], seats: number): string[] {
  return deals.map((text, index) => {
    const hole = blaming("deals", () => text.split("/").map(codesIn));
    const board = hole.pop() ?? [];
    if (hole.length !== seats || hole.some(({ length }) => length !== 2) || board.length > BOARD_CARDS) {
      throw optionError(
        "deals",
        `hand ${index + 1} should have two cards for each of ${seats} seats, and then a board of up to five.`,
      );
    }
    checkedCards("deals", [...hole.flat(), ...board]);
    return dealText(hole, board);
  });
}

export function checkedDeal(deal: readonly CardCodes[]): string[][] {
  const seat = deal.findIndex((cards) => cards.length !== 2);
  if (seat >= 0)
    throw optionError("deal", `seat ${seat + 1} has ${counted(at(deal, seat).length, "card")}, not two.`);
  const codes = checkedCards("deal", deal.flat());
  return deal.map((_, holder) => codes.slice(2 * holder, 2 * holder + 2));
}

export function checkedCards(option: string, texts: CardCodes, alreadyDealt: CardCodes = []): string[] {
  return blaming(option, () => {
    const cards = texts.map(cardOf);
    refuseRepeats([...alreadyDealt.map(cardOf), ...cards].filter(isKnown));
    return cards.map(codeOf);
  });
}
