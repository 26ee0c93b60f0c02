export * from "./base/index.ts";
export { DiceGame } from "./games/dice/dice-game.ts";
export { ExplorationGame } from "./games/exploration/exploration-game.ts";
export { HighCardGame } from "./games/high-card/high-card-game.ts";
export { PokerGame } from "./games/poker/poker-game.ts";
export { TicTacToeGame } from "./games/tic-tac-toe/tic-tac-toe-game.ts";
export { WarGame } from "./games/war/war-game.ts";
export { GameDie } from "./pieces/game-die.ts";
export { PlayingCard } from "./pieces/playing-card.ts";
