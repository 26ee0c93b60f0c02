import {
  blaming,
  cardsPerSeatOption,
  choiceOption,
  codesOf,
  counted,
  defineOptions,
  optionError,
  parseCard,
  parseCards,
  refuseRepeats,
  wholeNumberOption,
} from "../../authoring.ts";

export const SEATS = 4;
export const HAND_SIZE = 13;

export const heartsOptions = defineOptions(
  {
    points: wholeNumberOption({
      label: "Ends at (points)",
      about: "The game ends when a seat has this many points.",
      min: 1,
      max: 1000,
      default: 100,
    }),
    hands: wholeNumberOption({
      label: "Hands to play",
      about: "The most hands to play.",
      min: 1,
      max: 1000,
      default: 100,
    }),
    passing: choiceOption(["rotate", "never"], {
      label: "Passing cards",
      choiceLabels: { rotate: "Each way in turn", never: "Never" },
      about:
        "Whether three cards are passed before a hand: to the left, to the right, across, and then not at all.",
      default: "rotate",
    }),
    deal: cardsPerSeatOption((text) => codesOf(parseCards(text)), {
      about: "Each seat's cards in the first hand.",
      accepts: "13 cards for each of four seats, with a / between seats",
      defaultText: "shuffled",
    }),
  },
  ({ deal, ...others }) => ({ ...others, ...(deal && { deal: checkedDeal(deal) }) }),
);

export type HeartsOptions = ReturnType<typeof heartsOptions.resolve>;

function checkedDeal(deal: readonly (readonly string[])[]): readonly (readonly string[])[] {
  if (deal.length !== SEATS)
    throw optionError("deal", `it has cards for ${counted(deal.length, "seat")}, not for 4.`);
  for (const [seat, { length }] of deal.entries()) {
    if (length !== HAND_SIZE)
      throw optionError("deal", `hand ${seat + 1} has ${counted(length, "card")}, not 13.`);
  }
  const hands = blaming("deal", () => deal.map((codes) => codes.map(parseCard)));
  if (hands.flat().some(({ isJoker }) => isJoker))
    throw optionError("deal", "Hearts is played without jokers.");
  blaming("deal", () => {
    refuseRepeats(hands.flat());
  });
  return hands.map(codesOf);
}
