// Writing a bot
export type {
  Answer,
  Breathe,
  Chooser,
  Position,
  Strategy,
  Turn,
  UniversalStrategy,
} from "./contract/strategy.ts";

// The built-in bots
export { botsFor } from "./strategies/built-in.ts";
export type { Roster } from "./strategies/roster.ts";
export { highFirst, lowFirst, shuffler } from "./strategies/collectors.ts";
export { beeline } from "./strategies/exploration/beeline.ts";
export { careful } from "./strategies/exploration/careful.ts";
export { shark } from "./strategies/holdem/shark.ts";
export { caller, raiser, tight } from "./strategies/holdem/simple.ts";
export { mcts, mctsWith } from "./strategies/mcts/mcts.ts";
export { random } from "./strategies/random.ts";
export { scripted, type Script } from "./strategies/scripted.ts";
export { perfect } from "./strategies/tic-tac-toe/perfect.ts";
export { tactical } from "./strategies/tic-tac-toe/tactical.ts";

// Testing and comparing bots
export {
  arena,
  type ArenaReport,
  type ArenaSettings,
  type Edge,
  type Pairing,
  type Standing,
} from "./lab/arena.ts";
export type { Forfeits } from "./lab/forfeits.ts";
export type { Payoff } from "./lab/payoffs.ts";
export { simulate, type SimulationReport, type SimulationSettings } from "./lab/simulation.ts";
export type { Interval, Spread } from "./lab/statistics.ts";
export { playGame, type GameResult, type GameSettings } from "./lab/play-game.ts";
