// What the command needs to spread an experiment over threads. It is not public API, and may change in any release.

export { DEFAULT_MAX_MOVES } from "./game-run.ts";
export { Arena, GAMES_PER_PAIRING } from "./lab/arena.ts";
export type { Experiment, Fixture, Result } from "./lab/experiment.ts";
export { SIMULATED_GAMES, Simulation } from "./lab/simulation.ts";
export { wilsonInterval } from "./lab/statistics.ts";
export { chooserOf, Foul, isPromised } from "./seated-bot.ts";
export { hasSecrets } from "./secrets.ts";
