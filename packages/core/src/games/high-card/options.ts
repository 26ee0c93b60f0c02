import { deckOption, defineOptions, wholeNumberOption } from "../../authoring.ts";

export const highCardOptions = defineOptions({
  cards: wholeNumberOption({
    about: "How many cards each player gets in a round.",
    min: 1,
    max: 5,
    default: 3,
  }),
  rounds: wholeNumberOption({ about: "How many rounds are played.", min: 1, max: 5, default: 3 }),
  deck: deckOption,
});

export type HighCardOptions = ReturnType<typeof highCardOptions.resolve>;
