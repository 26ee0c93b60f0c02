// Each game's bots on their own, so that its element bundles no others.

export { explorationBots, ticTacToeBots, warBots } from "../strategies/roster.ts";
