// The built-in elements. The build, the manifest, the gallery and the type `Catalogue` follow from this list.

export { DiceGame } from "./dice/dice-game.ts";
export { ExplorationGame } from "./exploration/exploration-game.ts";
export { HeartsGame } from "./hearts/hearts-game.ts";
export { HighCardGame } from "./high-card/high-card-game.ts";
export { HoldemGame } from "./holdem/holdem-game.ts";
export { PokerGame } from "./poker/poker-game.ts";
export { TicTacToeGame } from "./tic-tac-toe/tic-tac-toe-game.ts";
export { WarGame } from "./war/war-game.ts";
