import { hearts, type Hearts } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../../authoring.ts";
import { dodger } from "./dodger.ts";
import { heartsHints } from "./phrases.ts";

export const heartsBots: Roster<Hearts> = [dodger, mcts, random];

export const heartsEntry: GameBots<Hearts, typeof heartsHints> = {
  game: hearts,
  roster: heartsBots,
  books: [heartsHints],
};
