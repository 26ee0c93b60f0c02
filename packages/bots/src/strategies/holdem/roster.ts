import type { Holdem } from "@parlour/core";
import { mcts } from "../mcts/mcts.ts";
import { random } from "../random.ts";
import type { Roster } from "../roster.ts";
import { shark } from "./shark.ts";
import { caller, raiser, tight } from "./simple.ts";

export const holdemBots: Roster<Holdem> = [shark, tight, mcts, caller, raiser, random];
