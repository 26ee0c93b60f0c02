import {
  blaming,
  cardsOption,
  cardsPerSeatOption,
  choiceOption,
  choicePerSeatOption,
  codesOf,
  defineOptions,
  optionError,
  parseCard,
  parseCards,
  range,
  refuseRepeats,
  seatCountCheck,
  wholeNumberOption,
} from "../../../authoring.ts";
import { LEVELS, type WarLevel } from "./players.ts";

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 8;
const checkSeatCount = seatCountCheck("War", FEWEST_PLAYERS, MOST_PLAYERS);
const PICKUPS = ["shuffled", "seat-order", "winner-first", "choose"] as const;
const ENDINGS = ["first-out", "last-standing"] as const;

type CardCodes = readonly string[];

export interface WarOptions {
  readonly players: number;
  /** One for each seat. */
  readonly levels: readonly WarLevel[];
  readonly pickup: (typeof PICKUPS)[number];
  readonly until: (typeof ENDINGS)[number];
  readonly maxBattles: number;
  /** A fixed deal: each seat's cards, top card first. */
  readonly deal?: readonly CardCodes[];
  readonly spoils?: CardCodes;
}

function codesIn(text: string): string[] {
  return codesOf(parseCards(text));
}

const dealOption = cardsPerSeatOption(codesIn, {
  about: "A fixed deal: each seat's cards, top card first.",
  accepts: 'a list of cards for each seat, as in "As Kd / 2c 3c"',
  defaultText: "a shuffled deal",
});

const spoilsOption = cardsOption(codesIn, {
  about: "The cards left over from a fixed deal.",
  accepts: "a list of cards",
  defaultText: "none",
});

export const warOptions = defineOptions(
  {
    players: wholeNumberOption({
      label: "Players",
      about: "How many play.",
      isSeatCount: true,
      min: FEWEST_PLAYERS,
      max: MOST_PLAYERS,
      defaultText: "2, or as many as levels or deal lists",
    }),
    levels: choicePerSeatOption(LEVELS, {
      label: "Levels",
      choiceLabels: { beginner: "Beginner", intermediate: "Intermediate", advanced: "Advanced" },
      about: "What twos and jokers do: one level for all seats, or one for each.",
      default: "beginner",
    }),
    pickup: choiceOption(PICKUPS, {
      label: "Won cards go under",
      choiceLabels: {
        shuffled: "Shuffled",
        "seat-order": "In seat order",
        "winner-first": "Winner's first",
        choose: "As the winner chooses",
      },
      about: "The order in which won cards go under the winner's downstack.",
      default: "shuffled",
    }),
    until: choiceOption(ENDINGS, {
      label: "Game ends when",
      choiceLabels: { "first-out": "Someone runs out", "last-standing": "One player is left" },
      about: "Whether the game ends when one player runs out, or when only one is left.",
      default: "first-out",
    }),
    maxBattles: wholeNumberOption({
      label: "Battle limit",
      about: "After this many battles, the most cards win.",
      min: 1,
      max: 100_000,
      default: 10_000,
    }),
    deal: dealOption,
    spoils: spoilsOption,
  },
  ({ players, levels, pickup, until, maxBattles, deal, spoils }): WarOptions => {
    const levelList = typeof levels === "string" ? [levels] : levels;
    const seats = players ?? deal?.length ?? Math.max(levelList.length, FEWEST_PLAYERS);
    if (deal) checkSeatCount("deal", deal.length, seats);
    if (levelList.length > 1) checkSeatCount("levels", levelList.length, seats);
    if (spoils && !deal) throw optionError("spoils", "spoils need a fixed deal.");
    return {
      players: seats,
      levels: levelList.length > 1 ? levelList : range(seats).flatMap(() => levelList),
      pickup,
      until,
      maxBattles,
      ...(deal && checkedDeal(deal, spoils ?? [])),
    };
  },
);

function checkedDeal(deal: readonly CardCodes[], spoils: CardCodes): Pick<WarOptions, "deal" | "spoils"> {
  const emptySeat = deal.findIndex((cards) => cards.length === 0);
  if (emptySeat >= 0) throw optionError("deal", `seat ${emptySeat + 1} has no cards.`);
  const downstacks = blaming("deal", () => deal.map((cards) => cards.map(parseCard)));
  const leftOver = blaming("spoils", () => spoils.map(parseCard));
  blaming("deal", () => {
    refuseRepeats(downstacks.flat());
  });
  blaming("spoils", () => {
    refuseRepeats([...downstacks.flat(), ...leftOver]);
  });
  return {
    deal: downstacks.map(codesOf),
    spoils: codesOf(leftOver),
  };
}
