// For every package that has something to say to a player.

export { moveWording, optionWording, wordsIn, type Wording } from "../engine/definition/wording.ts";
export {
  checkCatalogue,
  languageFor,
  rewritten,
  type AnyCatalogue,
  type SomeOf,
} from "../language/catalogue.ts";
export { ENGLISH, type Language, type Said } from "../language/language.ts";
export { phrasebook, type BooksOf, type Phrasebook } from "../language/phrasebook.ts";
export { unaccented } from "../language/unaccented.ts";
