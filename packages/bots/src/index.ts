export { botsFor } from "./built-in.ts";
export { checkStrategy } from "./check-strategy.ts";
export { playGame, type GameResult, type GameSettings } from "./play-game.ts";
export { botNamed, warBots, type Roster } from "./roster.ts";
export type { Decision } from "./seated-bot.ts";
export { SessionBots } from "./session-bots.ts";
export { highFirst, lowFirst, shuffler } from "./strategies/collectors.ts";
export { random } from "./strategies/random.ts";
export type { Chooser, Position, Strategy, Turn, UniversalStrategy } from "./strategy.ts";
