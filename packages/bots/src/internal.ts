// What Parlour's own frontends need to seat bots beside people, and to spread an experiment over threads.
// It is not public API, and may change in any release.

export { checkStrategy } from "./check-strategy.ts";
export { hintFor, type Hint } from "./hint.ts";
export { botNamed, explorationBots, ticTacToeBots, warBots } from "./roster.ts";
export { SessionBots } from "./session-bots.ts";
export { DEFAULT_MAX_MOVES } from "./game-run.ts";
export { Arena, GAMES_PER_PAIRING } from "./lab/arena.ts";
export type { Experiment, Fixture, Result } from "./lab/experiment.ts";
export { SIMULATED_GAMES, Simulation } from "./lab/simulation.ts";
export { wilsonInterval } from "./lab/statistics.ts";
export { chooserOf, Foul, isPromised, type Decision } from "./seated-bot.ts";
export { hasSecrets } from "./secrets.ts";
