// Playing games
export type { Snapshot, Transition } from "./engine/actor.ts";
export { decodeText } from "./engine/encoding.ts";
export {
  isOptionError,
  optionError,
  ParlourError,
  type ErrorCode,
  type OptionError,
} from "./engine/errors.ts";
export { LIMITS } from "./engine/limits.ts";
export { Match } from "./engine/match.ts";
export { Random, seedOfGame } from "./engine/random.ts";
export { recordsIn, type FoundRecord } from "./engine/record-text.ts";
export { readRecord, type Forfeit, type GameRecord, type StoredRecord } from "./engine/record.ts";
export { replay } from "./engine/replay.ts";
export { Session, type PlayedMove, type Story } from "./engine/session.ts";
export { HUMAN, type GivenSetup, type Setup } from "./engine/setup.ts";
export type { Stepper } from "./engine/stepper.ts";

// Defining games
export { defineGame, type Game } from "./engine/game.ts";
export { readInput, type Beginning, type GameInput, type Sitter } from "./engine/input.ts";
export { onlyMove } from "./engine/notation.ts";
export { defineOptions, type GivenOptionsOf, type NamedOption, type OptionSet } from "./engine/option-set.ts";
export { choiceOption, textOption, wholeNumberOption, type Option } from "./engine/option.ts";
export type {
  GameTypes,
  NameOf,
  Notation,
  Outcome,
  Rules,
  Seat,
  State,
  Step,
  Words,
} from "./engine/types.ts";
export { updatesOnCopies } from "./engine/update.ts";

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
} from "./games/war/players.ts";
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
export { Categories, type Percentages } from "./games/exploration/categories.ts";
export { Direction, type DirectionName } from "./games/exploration/direction.ts";
export { Explorer } from "./games/exploration/explorer.ts";
export { exploration } from "./games/exploration/index.ts";
export {
  neighbours,
  placeName,
  placeNamed,
  type Neighbour,
  type Place,
  type Size,
} from "./games/exploration/places.ts";
export { Stone, type Landing } from "./games/exploration/stone.ts";
export type { Exploration } from "./games/exploration/types.ts";
export type { ExplorationView, KnownSquare } from "./games/exploration/view.ts";

export { highCard } from "./games/high-card/index.ts";
export type { HighCard, HighCardView } from "./games/high-card/types.ts";

export type { PokerCategory } from "./games/poker/categories.ts";
export { rankOfIndexes } from "./games/poker/fast-rank.ts";
export { poker } from "./games/poker/index.ts";
export { PokerHand, type Ranking } from "./games/poker/poker-hand.ts";
export { showdown, type Showdown } from "./games/poker/showdown.ts";
export type { Poker, PokerView } from "./games/poker/types.ts";
