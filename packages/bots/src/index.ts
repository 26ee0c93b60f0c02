// Writing a bot
export * from "./authoring.ts";

// The built-in bots
export { botsFor } from "./games/index.ts";
export { beeline } from "./games/exploration/beeline.ts";
export { careful } from "./games/exploration/careful.ts";
export { explorationBots } from "./games/exploration/index.ts";
export { dodger } from "./games/hearts/dodger.ts";
export { heartsBots } from "./games/hearts/index.ts";
export { holdemBots } from "./games/holdem/index.ts";
export { shark } from "./games/holdem/shark.ts";
export { caller, raiser, tight } from "./games/holdem/simple.ts";
export { ticTacToeBots } from "./games/tic-tac-toe/index.ts";
export { perfect } from "./games/tic-tac-toe/perfect.ts";
export { tactical } from "./games/tic-tac-toe/tactical.ts";
export { highFirst, lowFirst, shuffler } from "./games/war/collectors.ts";
export { warBots } from "./games/war/index.ts";
export { scripted, type Script } from "./strategies/scripted.ts";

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

// Solving a small game, and grading a bot at it
export { grade, type GradeSettings } from "./solver/grading/grade.ts";
export type { CostlyDecision, Grade } from "./solver/grading/report.ts";
export { savedBot } from "./solver/solving/saved-bot.ts";
export type { SavedStrategy } from "./solver/solving/saved-strategy.ts";
export { solve, type Solution, type SolveSettings } from "./solver/solving/solve.ts";
