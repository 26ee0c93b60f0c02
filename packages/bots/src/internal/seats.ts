// For the table and the command, which seat bots and ask them for moves.

export { checkStrategy } from "../contract/check-strategy.ts";
export { chooserOf, Foul, isPromised, SeatedBot, type Decision } from "../contract/seated-bot.ts";
export { startFor } from "../contract/game-start.ts";
export { hintFor, type Hint } from "../contract/hint.ts";
export { turnFor } from "../contract/turn.ts";
export { adviserIn, botNamed, defaultOpponent, findBot } from "../strategies/roster.ts";
