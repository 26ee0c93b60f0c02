import type { Row } from "./measure.ts";

/** Each is imported only in the process that measures it. */
export const BENCHMARKS: Record<string, () => Promise<Row>> = {
  "ttt-moves": async () => (await import("./benchmarks/tic-tac-toe.ts")).randomMoves(),
  "war-games": async () => (await import("./benchmarks/war.ts")).besideAnActor(),
  "war-limit": async () => (await import("./benchmarks/war.ts")).besideABareLoop(),
  mcts: async () => (await import("./benchmarks/tic-tac-toe.ts")).searches(),
  solve: async () => (await import("./benchmarks/solve.ts")).solves(),
  "poker-5": async () => (await import("./benchmarks/poker.ts")).ranks(5),
  "poker-7": async () => (await import("./benchmarks/poker.ts")).ranks(7),
  odds: async () => (await import("./benchmarks/holdem.ts")).acesAgainstKings(),
  "holdem-hands": async () => (await import("./benchmarks/holdem.ts")).handsToShowdown(),
  "hearts-hands": async () => (await import("./benchmarks/hearts.ts")).randomHands(),
  load: async () => (await import("./benchmarks/load.ts")).longRecord(),
  serve: async () => (await import("./benchmarks/serve.ts")).durableMoves(),
  "serve-idle": async () => (await import("./benchmarks/serve.ts")).idleSockets(),
  "program-bot": async () => (await import("./benchmarks/program.ts")).programMoves(),
  jobs: async () => (await import("./benchmarks/command.ts")).jobs(),
  "start-up": async () => (await import("./benchmarks/command.ts")).startUp(),
  "play-holdem": async () => (await import("./benchmarks/command.ts")).toldHands(),
  histories: async () => (await import("./benchmarks/command.ts")).handHistories(),
  "odds-crowded": async () => (await import("./benchmarks/command.ts")).crowdedOdds(),
};
