// The engine's parts for packages that set games up, draw their charts, or read and write records.

export { SIZE_LIMIT } from "../basics/limits.ts";
export { isStrongSeed, newStrongSeed } from "../engine/chance/strong-seed.ts";
export { amountIn, isInRange } from "../engine/definition/amount.ts";
export { outlineOf, type Arrow, type ChartState } from "../engine/definition/outline.ts";
export { everydayName, inputFor, resolveSetup } from "../engine/definition/setup.ts";
export { OptionDraft } from "../engine/options/option-draft.ts";
export { flagFor, withoutSecrets } from "../engine/options/option-set.ts";
export { decoderFor, encodingOf, type Decoder, type Encoding } from "../engine/records/encoding.ts";
export { RecordFinder } from "../engine/records/record-text.ts";
export { outcomeOfForfeit, RECORD_FIELDS, writeRecord } from "../engine/records/record.ts";
