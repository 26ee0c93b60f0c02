import type { Row } from "./measure.ts";

/** Each is imported only in the process that measures it. */
export const WORKS: Record<string, () => Promise<Row>> = {
  "ttt-moves": async () => (await import("./works/tic-tac-toe.ts")).randomMoves(),
  "war-games": async () => (await import("./works/war.ts")).besideAnActor(),
  "war-limit": async () => (await import("./works/war.ts")).besideABareLoop(),
  mcts: async () => (await import("./works/tic-tac-toe.ts")).searches(),
  "poker-5": async () => (await import("./works/poker.ts")).ranks(5),
  "poker-7": async () => (await import("./works/poker.ts")).ranks(7),
  odds: async () => (await import("./works/holdem.ts")).acesAgainstKings(),
  "holdem-hands": async () => (await import("./works/holdem.ts")).handsToShowdown(),
  load: async () => (await import("./works/load.ts")).longRecord(),
  serve: async () => (await import("./works/serve.ts")).durableMoves(),
  "serve-idle": async () => (await import("./works/serve.ts")).idleSockets(),
  "program-bot": async () => (await import("./works/program.ts")).programMoves(),
  jobs: async () => (await import("./works/command.ts")).jobs(),
  "start-up": async () => (await import("./works/command.ts")).startUp(),
};
