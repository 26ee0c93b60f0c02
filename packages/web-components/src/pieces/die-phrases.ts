import { phrasebook } from "@parlour/core/internal/language";

export const diePhrases = phrasebook("die", {
  showing: (value: number) => `die showing ${value}`,
  unrolled: "unrolled die",
});
