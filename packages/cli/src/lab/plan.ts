import { mcts, type Strategy } from "@parlour/bots";
import { Arena, chooserOf, DEFAULT_MAX_MOVES, Simulation, type EloBounds } from "@parlour/bots/internal";
import type { Game } from "@parlour/core";
import { findGame } from "../runners/find-game.ts";
import { findBot, isModuleBot, isOwnBot, type OpenModule } from "../runners/find-bot.ts";
import { isModulePath } from "../runners/modules/load.ts";

/** An experiment as plain data, from which every thread builds the same one. */
export interface Plan {
  readonly kind: "simulation" | "arena";
  /** An id or a path, as the call gave it. */
  readonly game: string;
  /** Names, paths or programs, as the call gave them. */
  readonly bots: readonly string[];
  /** For each bot, what to call it in place of its own name. */
  readonly labels?: readonly (string | undefined)[];
  readonly options: object;
  readonly seed: string;
  readonly games: number | undefined;
  readonly maxMoves: number | undefined;
  /** In milliseconds. */
  readonly moveTime: number | undefined;
  readonly wantsRecords: boolean;
  /** These two are for an arena. */
  readonly openings?: number;
  readonly sprt?: EloBounds;
}

/** Whether a game might take long, or never end: with someone's code, a search, a time limit or very many moves. */
export function mayStall({ game, bots, moveTime, maxMoves = 0 }: Plan): boolean {
  const isSearch = (bot: string): boolean => bot.trim().toLowerCase() === mcts.name;
  const isLong = maxMoves > DEFAULT_MAX_MOVES || bots.some(isSearch);
  return isLong || moveTime !== undefined || isModulePath(game) || bots.some(isOwnBot);
}

async function load(
  { game: word, bots, labels = [], kind, moveTime, options }: Plan,
  openModule?: OpenModule,
): Promise<[Game, Strategy[]]> {
  const game = await findGame(word);
  const strategies: Strategy[] = [];
  const flag = kind === "arena" ? "bots" : "seats";
  for (const [index, word] of bots.entries()) {
    const label = labels[index];
    // A word that comes twice, under one label, is one bot.
    const twin = strategies.find((_, earlier) => bots[earlier] === word && labels[earlier] === label);
    strategies.push(
      twin ?? labelled(await findBot(game, word, flag, { openModule, moveTime, label, options }), label),
    );
  }
  return [game, strategies];
}

function labelled(bot: Strategy, label: string | undefined): Strategy {
  return label === undefined ? bot : { name: label, attend: bot.attend, create: () => chooserOf(bot) };
}

export async function simulationOf(plan: Plan, open?: OpenModule): Promise<Simulation> {
  const [game, seats] = await load(plan, open);
  return new Simulation(game, { ...plan, seats });
}

export async function arenaOf(plan: Plan, open?: OpenModule): Promise<Arena> {
  const [game, bots] = await load(plan, open);
  return new Arena(game, { ...plan, bots }, plan.bots.some(isModuleBot));
}
