import * as v from "valibot";
import { blaming, optionError } from "../../../basics/errors.ts";
import { at, range } from "../../../basics/lists.ts";
import { counted } from "../../../basics/english.ts";
import { defineOptions } from "../../../engine/options/option-set.ts";
import { wholeNumberOption, type Option } from "../../../engine/options/option.ts";
import { seatCountCheck } from "../../../engine/options/seat-lists.ts";
import { refuseRepeats } from "../../../pieces/card-text.ts";
import { cardOf, codeOf, codesIn, isKnown } from "./cards.ts";

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 10;
const checkSeatCount = seatCountCheck("hold'em", FEWEST_PLAYERS, MOST_PLAYERS);
const MOST_CHIPS = 1e12;
export const BOARD_CARDS = 5;

type Chips = number | readonly number[];
type CardCodes = readonly string[];

export interface HoldemOptions {
  readonly players: number;
  /** One for each seat. */
  readonly stacks: readonly number[];
  /** By position, from the small blind. */
  readonly blinds: readonly number[];
  /** One for all, or by position as the blinds are. */
  readonly antes: readonly number[];
  readonly hands: number;
  readonly decimals: number;
  /** The first hand's cards. */
  readonly deal?: readonly CardCodes[];
  readonly board?: CardCodes;
}

function chipsOption(about: string, least: number, usual: Chips): Option<Chips> & { default: Chips } {
  const chips = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(MOST_CHIPS));
  // Commas part a list, so the 000 of "1,000" is refused rather than read as a seat's chips.
  const read = (text: string): unknown => (/^\s*(0|[1-9]\d*)\s*$/.test(text) ? Number(text) : text);
  return {
    about,
    accepts: `a whole number of chips from ${least} to a trillion, or a list of up to ${MOST_PLAYERS} of them`,
    placeholder: "chips",
    default: usual,
    schema: v.union([chips, v.pipe(v.array(chips), v.minLength(1), v.maxLength(MOST_PLAYERS))]),
    fromText: (text) => (text.includes(",") ? text.split(",").map(read) : read(text)),
    toText: (value) => [value].flat().join(","),
  };
}

const dealOption: Option<readonly CardCodes[]> = {
  about: "Each seat's two cards in the first hand. ?? is a card that nobody knows.",
  accepts: 'two cards for each seat, as in "As Kd / 2c 2h"',
  placeholder: "cards",
  isSecret: true,
  defaultText: "shuffled",
  schema: v.array(v.array(v.string())),
  fromText: (text) => text.split("/").map(codesIn),
  toText: (deal) => deal.map((cards) => cards.join(" ")).join(" / "),
};

const boardOption: Option<CardCodes> = {
  about: "The first hand's board, or the start of it.",
  accepts: "up to five cards",
  placeholder: "cards",
  isSecret: true,
  defaultText: "shuffled",
  schema: v.pipe(v.array(v.string()), v.maxLength(BOARD_CARDS)),
  fromText: codesIn,
  toText: (cards) => cards.join(" "),
};

export const holdemOptions = defineOptions(
  {
    players: wholeNumberOption({
      about: "How many play.",
      min: FEWEST_PLAYERS,
      max: MOST_PLAYERS,
      defaultText: "2, or as many as stacks or deal lists",
    }),
    stacks: chipsOption("The chips to begin with: one number for all seats, or one for each.", 1, 200),
    blinds: chipsOption("The small blind, the big blind, and any straddles.", 0, [1, 2]),
    antes: chipsOption("One ante for all, or one for each position: 0,2 is a big-blind ante.", 0, 0),
    hands: wholeNumberOption({ about: "The most hands to play.", min: 1, max: 10_000, default: 20 }),
    decimals: wholeNumberOption({
      isObscure: true,
      about: "With 2 a chip is a cent, and 150 is shown as 1.50. Options and moves stay in chips.",
      min: 0,
      max: 2,
      defaultText: "0",
    }),
    deal: dealOption,
    board: boardOption,
  },
  ({ players, stacks, blinds, antes, hands, decimals = 0, deal, board }): HoldemOptions => {
    const stackList = [stacks].flat();
    const seats = players ?? deal?.length ?? Math.max(stackList.length, FEWEST_PLAYERS);
    if (deal) checkSeatCount("deal", deal.length, seats);
    if (stackList.length > 1) checkSeatCount("stacks", stackList.length, seats);
    const hole = deal && checkedDeal(deal);
    return {
      players: seats,
      stacks: stackList.length > 1 ? stackList : range(seats).flatMap(() => stackList),
      blinds: checkedBlinds([blinds].flat()),
      antes: [antes].flat(),
      hands,
      decimals,
      ...(hole && { deal: hole }),
      ...(board && { board: checkedCards("board", board, hole?.flat()) }),
    };
  },
);

export function bigBlindOf({ blinds }: Pick<HoldemOptions, "blinds">): number {
  return at(blinds, 1);
}

function checkedBlinds(blinds: number[]): number[] {
  const [small = 0, big = 0] = blinds;
  if (big === 0)
    throw optionError("blinds", "there is no big blind. Give the small one and then the big, as in 1,2.");
  if (small > big)
    throw optionError("blinds", `the small blind, ${small}, is more than the big one, ${big}.`);
  return blinds;
}

function checkedDeal(deal: readonly CardCodes[]): string[][] {
  const seat = deal.findIndex((cards) => cards.length !== 2);
  if (seat >= 0)
    throw optionError("deal", `seat ${seat + 1} has ${counted(at(deal, seat).length, "card")}, not two.`);
  const codes = checkedCards("deal", deal.flat());
  return deal.map((_, holder) => codes.slice(2 * holder, 2 * holder + 2));
}

function checkedCards(option: string, texts: CardCodes, alreadyDealt: CardCodes = []): string[] {
  return blaming(option, () => {
    const cards = texts.map(cardOf);
    refuseRepeats([...alreadyDealt.map(cardOf), ...cards].filter(isKnown));
    return cards.map(codeOf);
  });
}
