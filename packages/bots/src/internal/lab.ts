// For the command, which spreads an experiment over threads and reports on it.

export { hasSecrets } from "../contract/secrets.ts";
export { Arena, GAMES_PER_PAIRING } from "../lab/arena/arena.ts";
export { SPRT_GAMES } from "../lab/arena/sequential-test.ts";
export type { Experiment, Fixture, Result } from "../lab/experiment.ts";
export { DEFAULT_MAX_MOVES } from "../lab/game-run.ts";
export { SIMULATED_GAMES, Simulation } from "../lab/simulation.ts";
export { wilsonInterval } from "../lab/statistics/intervals.ts";
export { LLR_BOUND, type EloBounds } from "../lab/statistics/sprt.ts";
