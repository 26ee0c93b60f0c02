import { phrasebook } from "../../language/phrasebook.ts";

/** Which file and hand a note on a hand history is about, and where a history belongs that was taken for a record. */
export const historyPhrases = phrasebook("histories", {
  onFile: (file: string, note: string) => `${file}: ${note}`,
  onHand: (file: string, hand: string, note: string) => `${file}, hand ${hand}: ${note}`,
  notARecord:
    "This is a hand history, which can be watched but not played on. Open it in a page's replay, or give it to parlour replay as a .phh or .phhs file.",
  fromASite:
    "This is a poker site's own hand history. Convert it to PHH first, for example with PokerKit, and replay the .phh or .phhs file.",
});
