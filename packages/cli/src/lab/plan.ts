import type { Strategy } from "@parlour/bots";
import { Arena, Simulation } from "@parlour/bots/internal/lab";
import type { Game } from "@parlour/core";
import { findGame } from "../catalogue/find-game.ts";
import { findBot } from "../catalogue/find-bot.ts";

/** An experiment as plain data, from which every thread builds the same one. */
export interface Plan {
  readonly kind: "simulation" | "arena";
  /** An id or a path, as the call gave it. */
  readonly game: string;
  /** Names or paths, as the call gave them. */
  readonly bots: readonly string[];
  readonly options: object;
  readonly seed: string;
  readonly games: number | undefined;
  readonly maxMoves: number | undefined;
  /** In milliseconds. */
  readonly moveTime: number | undefined;
  readonly wantsRecords: boolean;
}

async function load({ game: word, bots, kind }: Plan): Promise<[Game, Strategy[]]> {
  const game = await findGame(word);
  const strategies: Strategy[] = [];
  for (const bot of bots) strategies.push(await findBot(game, bot, kind === "arena" ? "bots" : "seats"));
  return [game, strategies];
}

export async function simulationOf(plan: Plan): Promise<Simulation> {
  const [game, seats] = await load(plan);
  return new Simulation(game, { ...plan, seats });
}

export async function arenaOf(plan: Plan): Promise<Arena> {
  const [game, bots] = await load(plan);
  return new Arena(game, { ...plan, bots });
}
