import { counted, phrasebook } from "@parlour/core";

export const reviewPhrases = phrasebook("review", {
  better: (played: string, better: string, reason: string) =>
    `Better than ${played} was ${better}. ${reason}`,
  marks: (count: number) => `The review marks ${count > 0 ? counted(count, "move") : "no move"}.`,
  marked: "It has a mistake.",
  noCritic: "This game has no bot that could review it.",
});
