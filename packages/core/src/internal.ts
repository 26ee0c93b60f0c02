// What Parlour's own packages share with each other. It is not public API, and may change in any release.

export { encodingOf } from "./engine/encoding.ts";
export { blaming, messageOf } from "./engine/errors.ts";
export { at, range } from "./engine/lists.ts";
export { flagFor } from "./engine/option-set.ts";
export { outlineOf, type Arrow, type ChartState } from "./engine/outline.ts";
export { capitalised, counted, didYouMean, grouped, listed, quoted } from "./engine/phrases.ts";
export { RecordFinder, SIZE_LIMIT } from "./engine/record-text.ts";
export { outcomeOfForfeit, recordSchema, writeRecord } from "./engine/record.ts";
export { inputFor, resolveSetup } from "./engine/setup.ts";
export { describeRanking } from "./games/poker/words.ts";
export type { DecksShown } from "./pieces/three-decks.ts";
export { refuseRepeats } from "./pieces/card-text.ts";
