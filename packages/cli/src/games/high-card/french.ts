import { counted, typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

export const french = typeset<typeof english>({
  tally: (tally) => `Manches gagnées : ${tally}.`,
  roundsWon: (count) => counted(count, "manche gagnée", "manches gagnées"),
});
