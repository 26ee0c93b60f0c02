import { mcts, type Strategy } from "@parlour/bots";
import { Arena, DEFAULT_MAX_MOVES, Simulation } from "@parlour/bots/internal/lab";
import type { Game } from "@parlour/core";
import { findGame } from "../catalogue/find-game.ts";
import { findBot, type OpenModule } from "../catalogue/find-bot.ts";
import { isModulePath } from "../modules/load.ts";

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

/** Whether a game might take long, or never end: with someone's code, a search, a time limit or very many moves. */
export function mayStall({ game, bots, moveTime, maxMoves = 0 }: Plan): boolean {
  const isSearch = (bot: string): boolean => bot.trim().toLowerCase() === mcts.name;
  const isLong = maxMoves > DEFAULT_MAX_MOVES || bots.some(isSearch);
  return isLong || moveTime !== undefined || [game, ...bots].some(isModulePath);
}

async function load({ game: word, bots, kind }: Plan, open?: OpenModule): Promise<[Game, Strategy[]]> {
  const game = await findGame(word);
  const strategies: Strategy[] = [];
  for (const bot of bots)
    strategies.push(await findBot(game, bot, kind === "arena" ? "bots" : "seats", open));
  return [game, strategies];
}

export async function simulationOf(plan: Plan, open?: OpenModule): Promise<Simulation> {
  const [game, seats] = await load(plan, open);
  return new Simulation(game, { ...plan, seats });
}

export async function arenaOf(plan: Plan, open?: OpenModule): Promise<Arena> {
  const [game, bots] = await load(plan, open);
  return new Arena(game, { ...plan, bots });
}
