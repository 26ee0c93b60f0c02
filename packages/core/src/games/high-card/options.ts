import { defineOptions } from "../../engine/options/option-set.ts";
import { wholeNumberOption } from "../../engine/options/option.ts";
import { deckOption } from "../../pieces/three-decks.ts";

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
