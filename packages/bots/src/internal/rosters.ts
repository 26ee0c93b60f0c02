// Each game's bots on their own, so that its element bundles no others.

export { holdemBots } from "../strategies/holdem/roster.ts";
export { explorationBots, ticTacToeBots, warBots } from "../strategies/roster.ts";
