// All that a game is made from. The built-in games import nothing else of the core but its French, and all of it is public.

// Defining a game
export { Random, shuffleInPlace } from "./engine/chance/random.ts";
export { Shuffler } from "./engine/chance/shuffler.ts";
export type { Game, Stepper } from "./engine/definition/game.ts";
export type { FoundHand, HistoryFormat, ReadHand } from "./engine/records/histories.ts";
export {
  DEFAULT_SEED,
  readInput,
  type Beginning,
  type GameInput,
  type SeatHolder,
} from "./engine/definition/input.ts";
export type {
  CardOrCode,
  CardZone,
  Choosable,
  Colour,
  DiceZone,
  Figure,
  GridZone,
  Layout,
  LayoutCard,
  LayoutDie,
  LayoutSquare,
  SeatLayout,
  TrickZone,
  Viewer,
  Zone,
} from "./engine/definition/layout.ts";
export { onlyMove, unknownMove } from "./engine/definition/notation.ts";
export { resolveSetup, type Setup } from "./engine/definition/setup.ts";
export type {
  AmountRange,
  GameTypes,
  NameOf,
  Notation,
  Offer,
  Outcome,
  Picking,
  PlayedGame,
  Rules,
  Seat,
  SeatChange,
  Seating,
  SeatStatus,
  Standing,
  State,
  Step,
  Transition,
  Words,
} from "./engine/definition/types.ts";
export { updatesOnCopies } from "./engine/definition/update.ts";
export { writeRecord, type GameRecord } from "./engine/records/record.ts";
export { defineGame } from "./engine/runtime/define-game.ts";

// Options
export {
  defineOptions,
  type GivenOptionsOf,
  type NamedOption,
  type OptionSet,
} from "./engine/options/option-set.ts";
export {
  choiceOption,
  choicePerSeatOption,
  textOption,
  wholeNumberOption,
  type Option,
} from "./engine/options/option.ts";
export { seatCountCheck } from "./engine/options/seat-lists.ts";
export { cardsOption, cardsPerSeatOption } from "./pieces/card-options.ts";

// Errors, limits and lists
export {
  blaming,
  isOptionError,
  optionError,
  ParlourError,
  type ErrorCode,
  type OptionError,
} from "./basics/errors.ts";
export { LIMITS } from "./basics/limits.ts";
export { at, range } from "./basics/lists.ts";

// Words and languages
export { didYouMean } from "./basics/did-you-mean.ts";
export { capitalised, counted, grouped, listed, quoted } from "./basics/english.ts";
export {
  moveWording,
  wordsIn,
  type Translation,
  type Typing,
  type Wording,
} from "./engine/definition/wording.ts";
export type { Language, Said } from "./language/language.ts";
export { readNumber, writeNumber, type Reading } from "./language/numbers.ts";
export { phrasebook, type BooksOf, type Phrasebook } from "./language/phrasebook.ts";

// Pieces
export { parseCard, parseCards, refuseRepeats } from "./pieces/card-text.ts";
export { Card, codesOf, FRESH_CARDS, highFirst, lowFirst, pluralOfValue } from "./pieces/card.ts";
export { JOKER_VALUE, UNKNOWN, valueOfCode } from "./pieces/codes.ts";
export { Deck } from "./pieces/deck.ts";
export { Die, type DieFace } from "./pieces/die.ts";
export { Hand } from "./pieces/hand.ts";
export type { Comparable, DeckOfCards, HandOfCards, PlayingCard, RankedHand } from "./pieces/interfaces.ts";
export { cardPhrases } from "./pieces/phrases.ts";
export { Player, type PlayerDetails } from "./pieces/player.ts";
export { Suit, type SuitDescription } from "./pieces/suit.ts";
export {
  deckOption,
  showDecks,
  tellDecks,
  threeDecks,
  type DeckOrder,
  type DecksShown,
  type ThreeDecks,
} from "./pieces/three-decks.ts";

// Poker hands
export { BEST_FIRST, CATEGORIES, type PokerCategory } from "./ranking/categories.ts";
export { describeRanking, nameOfHand } from "./ranking/describe.ts";
export { rankOfIndexes } from "./ranking/fast-rank.ts";
export { handPhrases } from "./ranking/phrases.ts";
export { PokerHand, type Ranking } from "./ranking/poker-hand.ts";
export { bestOf } from "./ranking/rivals.ts";
export { deciderOf, describeDecider, showdown, type Decider, type Showdown } from "./ranking/showdown.ts";
