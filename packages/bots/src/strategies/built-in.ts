import { exploration, holdem, ticTacToe, war, type Game, type GameTypes } from "@parlour/core";
import { explorationBots, ticTacToeBots, warBots, type Roster } from "./roster.ts";
import { holdemBots } from "./holdem/roster.ts";
import { mcts } from "./mcts/mcts.ts";
import { random } from "./random.ts";

/** The built-in bots that can play `game`, strongest first. A game of one's own gets none of a built-in game's, whatever its id. */
export function botsFor<T extends GameTypes>(game: Game<T>): Roster<T> {
  const rosters = new Map<unknown, unknown>([
    [war, warBots],
    [ticTacToe, ticTacToeBots],
    [exploration, explorationBots],
    [holdem, holdemBots],
  ]);
  return (rosters.get(game) as Roster<T> | undefined) ?? (game.rules.imagine ? [mcts, random] : [random]);
}
