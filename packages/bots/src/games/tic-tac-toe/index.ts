import { ticTacToe, type TicTacToe } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../../authoring.ts";
import { exactCritic } from "./critic.ts";
import { perfect } from "./perfect.ts";
import { ticTacToeHints, ticTacToeReview } from "./phrases.ts";
import { tactical } from "./tactical.ts";

export const ticTacToeBots: Roster<TicTacToe> = [perfect, mcts, tactical, random];

export const ticTacToeEntry: GameBots<TicTacToe, typeof ticTacToeHints | typeof ticTacToeReview> = {
  game: ticTacToe,
  roster: ticTacToeBots,
  critic: exactCritic,
  books: [ticTacToeHints, ticTacToeReview],
};
