import * as v from "valibot";
import {
  at,
  choiceOption,
  defineOptions,
  optionError,
  range,
  seatCountCheck,
  wholeNumberOption,
  type Option,
} from "../../../authoring.ts";
import {
  boardOption,
  checkedCards,
  checkedDeal,
  checkedDeals,
  dealOption,
  dealsOption,
  MOST_HANDS,
  type CardCodes,
} from "./fixed-cards.ts";
import { checkedPosition, positionOption, type Position } from "./position.ts";
import { checkedRecorded, recordedOption, type Recorded } from "./recorded.ts";

export const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 10;
const checkSeatCount = seatCountCheck("hold'em", FEWEST_PLAYERS, MOST_PLAYERS);
export const MOST_CHIPS = 1e12;
const MOST_REBUYS = 100;

type Chips = number | readonly number[];

export interface HoldemOptions {
  readonly players: number;
  /** One for each seat. */
  readonly stacks: readonly number[];
  /** By position, from the small blind. */
  readonly blinds: readonly number[];
  /** One for all, or by position as the blinds are. */
  readonly antes: readonly number[];
  readonly hands: number;
  /** In hands, with 0 for never. */
  readonly doubleEvery: number;
  /** For each player. */
  readonly rebuys: number;
  readonly button: "dead" | "moving";
  readonly decimals: number;
  /** The first hand's cards. */
  readonly deal?: readonly CardCodes[];
  readonly board?: CardCodes;
  /** The cards of the first hands, each as in "AsKd/????/Kh7h2c". */
  readonly deals?: readonly string[];
  /** Only for a hand that was read from a history. */
  readonly recorded?: Recorded;
  /** Only for a record that begins in mid-game. */
  readonly position?: Position;
}

function chipsOption(about: string, least: number, usual: Chips): Option<Chips> & { default: Chips } {
  const chips = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(MOST_CHIPS));
  // Commas part a list, so the 000 of "1,000" is refused rather than read as a seat's chips.
  const read = (text: string): unknown => (/^\s*(0|[1-9]\d*)\s*$/.test(text) ? Number(text) : text);
  return {
    about,
    accepts: `a whole number of chips from ${least} to a trillion, or a list of up to ${MOST_PLAYERS} of them`,
    placeholder: "chips",
    isChips: true,
    default: usual,
    schema: v.union([chips, v.pipe(v.array(chips), v.minLength(1), v.maxLength(MOST_PLAYERS))]),
    fromText: (text) => (text.includes(",") ? text.split(",").map(read) : read(text)),
    toText: (value) => [value].flat().join(","),
  };
}

export const holdemOptions = defineOptions(
  {
    players: wholeNumberOption({
      label: "Players",
      about: "How many play.",
      isSeatCount: true,
      suggested: MOST_PLAYERS,
      min: FEWEST_PLAYERS,
      max: MOST_PLAYERS,
      defaultText: "2, or as many as stacks or deal lists",
    }),
    stacks: {
      ...chipsOption("The chips to begin with: one number for all seats, or one for each.", 1, 200),
      label: "Starting chips",
      isPerSeat: true,
      isProminent: true,
    },
    blinds: {
      ...chipsOption("The small blind, the big blind, and any straddles.", 0, [1, 2]),
      label: "Blinds",
      isProminent: true,
    },
    antes: {
      ...chipsOption("One ante for all, or one for each position: 0,2 is a big-blind ante.", 0, 0),
      label: "Antes",
    },
    hands: wholeNumberOption({
      label: "Hands to play",
      about: "The most hands to play.",
      min: 1,
      max: MOST_HANDS,
      default: 20,
      suggested: MOST_HANDS,
    }),
    doubleEvery: wholeNumberOption({
      label: "Blinds double after (hands)",
      about: "The blinds and antes double after this many hands. With 0 they never do.",
      isProminent: true,
      min: 0,
      max: MOST_HANDS,
      default: 0,
    }),
    rebuys: wholeNumberOption({
      label: "Rebuys each",
      about: "How many times a player who has no chips left may buy their first stack again.",
      min: 0,
      max: MOST_REBUYS,
      suggested: MOST_REBUYS,
      default: 0,
    }),
    button: {
      ...choiceOption(["dead", "moving"], {
        label: "Button rule",
        choiceLabels: { dead: "As in tournaments", moving: "As in cash games" },
        about:
          "As in tournaments (dead), the big blind goes to the next player every hand. As in cash games (moving), the button does.",
        default: "dead",
      }),
      formerDefault: "moving" as const,
    },
    decimals: wholeNumberOption({
      isDecimals: true,
      isObscure: true,
      label: "Decimals",
      about:
        "With 2 a chip is a cent, and 150 is shown as 1.50. Flags, attributes and records stay in chips.",
      min: 0,
      max: 2,
      defaultText: "0",
    }),
    deal: dealOption,
    board: boardOption,
    deals: dealsOption,
    recorded: recordedOption,
    position: positionOption,
  },
  (given): HoldemOptions => {
    const { players, stacks, blinds, antes, hands, doubleEvery, rebuys, button, decimals = 0 } = given;
    const { deal, board, deals, recorded, position } = given;
    const stackList = [stacks].flat();
    const seats = players ?? deal?.length ?? Math.max(stackList.length, FEWEST_PLAYERS);
    if (deal) checkSeatCount("deal", deal.length, seats);
    if (stackList.length > 1) checkSeatCount("stacks", stackList.length, seats);
    if (deals && (deal ?? board)) throw optionError("deals", "it can't be given with deal or board.");
    const hole = deal && checkedDeal(deal);
    return {
      players: seats,
      stacks: stackList.length > 1 ? stackList : range(seats).flatMap(() => stackList),
      blinds: checkedBlinds([blinds].flat(), recorded !== undefined),
      antes: [antes].flat(),
      hands,
      doubleEvery,
      rebuys,
      button,
      decimals,
      ...(hole && { deal: hole }),
      ...(board && { board: checkedCards("board", board, hole?.flat()) }),
      ...(deals && { deals: checkedDeals(deals, seats) }),
      ...(recorded && { recorded: checkedRecorded(recorded, seats, hands) }),
      ...(position && { position: checkedPosition(position, seats, hands) }),
    };
  },
);

/** The first hand's big blind, unless a history says otherwise. */
export function minBetOf({ blinds, recorded }: HoldemOptions): number {
  return recorded === undefined ? at(blinds, 1) : (recorded.minBet ?? Math.max(1, ...blinds));
}

/** A history may have one blind, or none. */
function checkedBlinds(blinds: number[], isHistory: boolean): number[] {
  const [small = 0, big = 0] = blinds;
  if (big === 0 && !isHistory)
    throw optionError("blinds", "there is no big blind. Give the small one and then the big, as in 1,2.");
  if (small > big && big > 0) throw optionError("blinds", "the small blind is more than the big one.");
  return blinds;
}

/** A record's options. One that doesn't name `button` is from before there was a dead one. */
export function storedOptions(options: HoldemOptions): HoldemOptions {
  return { ...options, button: (options as Partial<HoldemOptions>).button ?? "moving" };
}
