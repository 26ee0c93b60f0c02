// For Parlour's own packages. It is not public API, and may change in any release.

// Small helpers, so that every package counts, words and refuses things alike.
export { messageOf } from "./basics/errors.ts";
export { closestTo } from "./basics/did-you-mean.ts";
export { addPoints, wilsonInterval } from "./basics/numbers.ts";
export { TIME_TO_LOOK_MS } from "./basics/time-to-look.ts";

// The engine's parts for packages that set games up, draw their charts, or read and write records.
export { SIZE_LIMIT } from "./basics/limits.ts";
export { isStrongSeed, newStrongSeed } from "./engine/chance/strong-seed.ts";
export { amountIn, isInRange } from "./engine/definition/amount.ts";
export {
  canonicalPick,
  completePick,
  leftToPick,
  pickedIn,
  waysToPick,
} from "./engine/definition/picking.ts";
export { asOffered, tidied } from "./engine/definition/spelling.ts";
export { teamOf, teamsIn, type Teams } from "./engine/definition/teams.ts";
export { outlineOf, type Arrow, type ChartState } from "./engine/definition/outline.ts";
export { chosenNames, defaultName, GUEST, seatHolders } from "./engine/definition/default-names.ts";
export { inputFor } from "./engine/definition/setup.ts";
export { OptionDraft } from "./engine/options/option-draft.ts";
export { flagFor, withFormerDefaults, withoutSecrets } from "./engine/options/option-set.ts";
export { decoderFor, encodingOf, type Decoder } from "./engine/records/encoding.ts";
export { RecordFinder } from "./engine/records/record-text.ts";
export { outcomeOfForfeit, RECORD_FIELDS } from "./engine/records/record.ts";

// For each package's French, which builds on the core's. Nothing that is loaded for English may import it.
export { coreFrench, type CoreBooks } from "./french/index.ts";
export type { GameBooks, TypedGameBooks } from "./games/index.ts";

// For every package that has something to say to a player.
export { moveInUnits } from "./engine/definition/move-in-units.ts";
export {
  decimalsOf,
  readOption,
  withTypedLists,
  writeOption,
  type OptionShape,
} from "./engine/options/typed-option.ts";
export {
  withoutLabels,
  wordOption,
  type Choice,
  type WordedOption,
} from "./engine/definition/worded-option.ts";
export {
  BUILT_IN,
  checkCatalogue,
  languageFor,
  rewritten,
  type AnyCatalogue,
  type SomeOf,
} from "./language/catalogue.ts";
export { ENGLISH, type Translations } from "./language/language.ts";
export { declareBook, declaredBookCount, misspellingsIn } from "./language/known-books.ts";
export { worded } from "./language/phrasebook.ts";
export { numberPhrases } from "./language/numbers.ts";
export { unaccented } from "./language/unaccented.ts";

// For the command, which shows the progress of a long count.
export { oddsInSteps, USUAL_SAMPLES } from "./odds/odds.ts";

// For whatever replays hand histories.
export { refusalOfHistory } from "./engine/records/other-formats.ts";
export { historyPhrases } from "./engine/records/phrases.ts";
export { historyFormats } from "./games/index.ts";

// For the table, which tells each seat only what it may know.
export { checkPosition } from "./engine/definition/contract.ts";
export { hadPrivatePlay } from "./engine/runtime/private-play.ts";
export { endingOf, type Ending } from "./engine/runtime/replay.ts";
export { mayKnowMove, NO_OFFER, positionFor, type SeatPosition } from "./engine/runtime/seat-state.ts";
export { admitEarly, aheadTo, playUpTo } from "./engine/runtime/together.ts";

// For the frontends, which draw a game's layout.
export {
  choosablesIn,
  hasFinishedTrick,
  isInMidTrick,
  movesIn,
  zonesIn,
} from "./engine/layout/full-layout.ts";
export type {
  FullCards,
  FullDice,
  FullGrid,
  FullLayout,
  FullSeat,
  FullZone,
} from "./engine/layout/full-layout.ts";
export { readLayout } from "./engine/layout/read-layout.ts";

// For the solver, which tries every draw of a game's chance and follows what each seat sees.
export { STAND_IN, type StandInSeed } from "./engine/chance/random.ts";
export { seenBy } from "./engine/runtime/happenings.ts";
export { Witness } from "./engine/runtime/witness.ts";
