// For every package that has something to say to a player.

export { moveInUnits } from "../engine/definition/move-in-units.ts";
export { moveWording, optionWording, wordsIn, type Wording } from "../engine/definition/wording.ts";
export {
  decimalsOf,
  readOption,
  withTypedLists,
  writeOption,
  type OptionShape,
} from "../engine/options/typed-option.ts";
export {
  checkCatalogue,
  languageFor,
  rewritten,
  type AnyCatalogue,
  type SomeOf,
} from "../language/catalogue.ts";
export { ENGLISH, type Language, type Said } from "../language/language.ts";
export { numberPhrases, readNumber, writeNumber, type Reading } from "../language/numbers.ts";
export { phrasebook, type BooksOf, type Phrasebook } from "../language/phrasebook.ts";
export { unaccented } from "../language/unaccented.ts";
