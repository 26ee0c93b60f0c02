// Writing a bot
export type {
  Answer,
  Attendant,
  Breathe,
  Chooser,
  GameEnd,
  GameStart,
  Position,
  Strategy,
  Turn,
  UniversalStrategy,
} from "./contract/strategy.ts";

// The built-in bots
export { botsFor } from "./strategies/built-in.ts";
export { holdemBots } from "./strategies/holdem/roster.ts";
export { explorationBots, ticTacToeBots, warBots, type Roster } from "./strategies/roster.ts";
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
export { arena, type ArenaSettings } from "./lab/arena/arena.ts";
export type { ArenaReport, Edge, Pairing, ShortestLoss, Standing } from "./lab/arena/report.ts";
export type { Sprt } from "./lab/arena/sequential-test.ts";
export type { Forfeits } from "./lab/forfeits.ts";
export type { Payoff } from "./lab/payoffs.ts";
export { simulate, type SimulationReport, type SimulationSettings } from "./lab/simulation.ts";
export type { Interval } from "./lab/statistics/intervals.ts";
export type { Spread } from "./lab/statistics/lengths.ts";
export { playGame, type GameResult, type GameSettings } from "./lab/play-game.ts";
