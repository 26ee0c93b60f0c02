export * from "./base/index.ts";
export { WarGame } from "./games/war/war-game.ts";
export { PlayingCard } from "./pieces/playing-card.ts";
