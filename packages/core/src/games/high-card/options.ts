import { deckOption, defineOptions, wholeNumberOption } from "../../authoring.ts";

export const highCardOptions = defineOptions({
  cards: wholeNumberOption({
    label: "Cards each",
    about: "How many cards each player gets in a round.",
    min: 1,
    max: 5,
    default: 3,
  }),
  rounds: wholeNumberOption({
    label: "Rounds",
    about: "How many rounds are played.",
    min: 1,
    max: 5,
    default: 3,
  }),
  deck: deckOption,
});

export type HighCardOptions = ReturnType<typeof highCardOptions.resolve>;
