import { phrasebook } from "@parlour/core";

export const diePhrases = phrasebook("die", {
  showing: (value: number) => `die showing ${value}`,
  unrolled: "unrolled die",
});
