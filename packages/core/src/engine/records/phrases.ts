import { phrasebook } from "../../language/phrasebook.ts";

/** Says which file, and which hand in it, a note on a hand history is about. */
export const historyPhrases = phrasebook("histories", {
  onFile: (file: string, note: string) => `${file}: ${note}`,
  onHand: (file: string, hand: string, note: string) => `${file}, hand ${hand}: ${note}`,
});
