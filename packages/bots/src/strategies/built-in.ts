import type { Game, GameTypes } from "@parlour/core";
import { explorationBots, ticTacToeBots, warBots, type Roster } from "./roster.ts";
import { holdemBots } from "./holdem/roster.ts";
import { mcts } from "./mcts/mcts.ts";
import { random } from "./random.ts";

/** The built-in bots that can play `game`, strongest first. */
export function botsFor<T extends GameTypes>(game: Game<T>): Roster<T> {
  const rosters = new Map<string, unknown>([
    ["war", warBots],
    ["tic-tac-toe", ticTacToeBots],
    ["exploration", explorationBots],
    ["holdem", holdemBots],
  ]);
  return (rosters.get(game.id) as Roster<T> | undefined) ?? (game.rules.imagine ? [mcts, random] : [random]);
}
