// Writing games
export * from "./authoring.ts";

// Playing games
export { seedOfGame } from "./engine/chance/random.ts";
export { randomMove } from "./engine/definition/picking.ts";
export { HUMAN, type GivenSetup } from "./engine/definition/setup.ts";
export { decodeText } from "./engine/records/encoding.ts";
export { recordsIn, type FoundRecord } from "./engine/records/record-text.ts";
export { readRecord, type Forfeit, type StoredRecord } from "./engine/records/record.ts";
export type { Snapshot } from "./engine/runtime/actor.ts";
export { Match } from "./engine/runtime/match.ts";
export { replay } from "./engine/runtime/replay.ts";
export { Session, type PlayedMove, type Story } from "./engine/runtime/session.ts";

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

export { poker } from "./games/poker/index.ts";
export type { Poker, PokerView } from "./games/poker/types.ts";

export { holdem } from "./games/holdem/index.ts";
export type { Holdem } from "./games/holdem/types.ts";
export type { HoldemView } from "./games/holdem/view.ts";

export { hearts } from "./games/hearts/index.ts";
export type { Hearts } from "./games/hearts/types.ts";
export type { CardPlayed, HeartsView } from "./games/hearts/view.ts";

// The odds of poker hands
export { odds, type HandOdds, type Odds, type OddsSettings } from "./odds/odds.ts";
