// Playing games
export type { Snapshot } from "./engine/runtime/actor.ts";
export { decodeText } from "./engine/records/encoding.ts";
export {
  isOptionError,
  optionError,
  ParlourError,
  type ErrorCode,
  type OptionError,
} from "./basics/errors.ts";
export { LIMITS } from "./basics/limits.ts";
export { Match } from "./engine/runtime/match.ts";
export { Random, seedOfGame } from "./engine/chance/random.ts";
export type { FoundRecord } from "./engine/records/open-record.ts";
export { recordsIn } from "./engine/records/record-text.ts";
export { readRecord, type Forfeit, type GameRecord, type StoredRecord } from "./engine/records/record.ts";
export { replay } from "./engine/runtime/replay.ts";
export { Session, type PlayedMove, type Story } from "./engine/runtime/session.ts";
export { HUMAN, type GivenSetup, type Setup } from "./engine/definition/setup.ts";

// Defining games
export type { Game, Stepper } from "./engine/definition/game.ts";
export { defineGame } from "./engine/runtime/define-game.ts";
export { readInput, type Beginning, type GameInput, type Sitter } from "./engine/definition/input.ts";
export { onlyMove } from "./engine/definition/notation.ts";
export {
  defineOptions,
  type GivenOptionsOf,
  type NamedOption,
  type OptionSet,
} from "./engine/options/option-set.ts";
export { choiceOption, textOption, wholeNumberOption, type Option } from "./engine/options/option.ts";
export type {
  AmountRange,
  GameTypes,
  NameOf,
  Notation,
  Offer,
  Outcome,
  Rules,
  Seat,
  State,
  Step,
  Transition,
  Words,
} from "./engine/definition/types.ts";
export { updatesOnCopies } from "./engine/definition/update.ts";

// Words
export type { Language, Said } from "./language/language.ts";
export { phrasebook, type Phrasebook } from "./language/phrasebook.ts";

// Pieces
export { parseCard, parseCards } from "./pieces/card-text.ts";
export { Card } from "./pieces/card.ts";
export { Deck } from "./pieces/deck.ts";
export { Die, type DieFace } from "./pieces/die.ts";
export { Hand } from "./pieces/hand.ts";
export type { Comparable, DeckOfCards, HandOfCards, PlayingCard, RankedHand } from "./pieces/interfaces.ts";
export { Player } from "./pieces/player.ts";
export { Suit, type SuitDescription } from "./pieces/suit.ts";

// The games
export { games } from "./games/index.ts";

export { war } from "./games/war/index.ts";
export {
  AdvancedPlayer,
  BeginnerPlayer,
  IntermediatePlayer,
  WarPlayer,
  type WarLevel,
} from "./games/war/field/players.ts";
export type { War } from "./games/war/types.ts";
export type { BattleView, LaidCardView, WarView } from "./games/war/view.ts";

export { dice } from "./games/dice/index.ts";
export { DicePlayer } from "./games/dice/player.ts";
export type { Dice, DiceView } from "./games/dice/types.ts";

export { Board, type Mark, type Square } from "./games/tic-tac-toe/board.ts";
export { ticTacToe } from "./games/tic-tac-toe/index.ts";
export type { TicTacToe, TicTacToeView } from "./games/tic-tac-toe/types.ts";

export {
  Border,
  Case,
  Empty,
  Exit,
  Mine,
  Obstacle,
  Passage,
  Start,
  StonePile,
  type SquareView,
} from "./games/exploration/cases/index.ts";
export { Categories, type Percentages } from "./games/exploration/board/categories.ts";
export { Direction, type DirectionName } from "./games/exploration/pieces/direction.ts";
export { Explorer } from "./games/exploration/pieces/explorer.ts";
export { exploration } from "./games/exploration/index.ts";
export {
  neighbours,
  placeName,
  placeNamed,
  type Neighbour,
  type Place,
  type Size,
} from "./games/exploration/pieces/places.ts";
export { Stone, type Landing } from "./games/exploration/pieces/stone.ts";
export type { Exploration } from "./games/exploration/types.ts";
export type { ExplorationView, KnownSquare } from "./games/exploration/view.ts";

export { highCard } from "./games/high-card/index.ts";
export type { HighCard, HighCardView } from "./games/high-card/types.ts";

export type { PokerCategory } from "./ranking/categories.ts";
export { rankOfIndexes } from "./ranking/fast-rank.ts";
export { poker } from "./games/poker/index.ts";
export { PokerHand, type Ranking } from "./ranking/poker-hand.ts";
export { showdown, type Showdown } from "./ranking/showdown.ts";
export type { Poker, PokerView } from "./games/poker/types.ts";

export { holdem } from "./games/holdem/index.ts";
export type { Holdem } from "./games/holdem/types.ts";
export type { HoldemView } from "./games/holdem/view.ts";
export { odds, type HandOdds, type Odds, type OddsSettings } from "./odds/odds.ts";
