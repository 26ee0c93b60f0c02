import { counted } from "@parlour/core";

export const english = {
  tally: (tally: string) => `Rounds won: ${tally}.`,
  roundsWon: (count: number) => `${counted(count, "round")} won`,
};
