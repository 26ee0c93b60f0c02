export * from "./element/index.ts";
export * from "./games/index.ts";
export { GameChart } from "./chart/game-chart.ts";
export { GameDie } from "./pieces/game-die.ts";
export { PlayingCard } from "./pieces/playing-card.ts";
export { GameReplay } from "./replay/game-replay.ts";
