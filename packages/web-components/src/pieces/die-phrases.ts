import { phrasebook } from "@parlour/core/internal";

export const diePhrases = phrasebook("die", {
  showing: (value: number) => `die showing ${value}`,
  unrolled: "unrolled die",
});
