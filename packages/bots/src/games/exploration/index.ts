import { exploration, type Exploration } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../../authoring.ts";
import { beeline } from "./beeline.ts";
import { careful } from "./careful.ts";
import { explorationHints } from "./phrases.ts";

export const explorationBots: Roster<Exploration> = [careful, beeline, mcts, random];

export const explorationEntry: GameBots<Exploration, typeof explorationHints> = {
  game: exploration,
  roster: explorationBots,
  books: [explorationHints],
};
