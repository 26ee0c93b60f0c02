import { defineOptions, wholeNumberOption } from "../../authoring.ts";

export const diceOptions = defineOptions({
  counter: wholeNumberOption({
    label: "Counters start at",
    about: "Where both counters start.",
    min: 1,
    max: 100,
    default: 10,
  }),
});

export type DiceOptions = ReturnType<typeof diceOptions.resolve>;
