import { holdem, type Holdem } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../../authoring.ts";
import { holdemCritic } from "./critic.ts";
import { holdemHints } from "./phrases.ts";
import { shark } from "./shark.ts";
import { caller, raiser, tight } from "./simple.ts";

export const holdemBots: Roster<Holdem> = [shark, tight, mcts, caller, raiser, random];

export const holdemEntry: GameBots<Holdem, typeof holdemHints> = {
  game: holdem,
  roster: holdemBots,
  critic: holdemCritic,
  books: [holdemHints],
};
