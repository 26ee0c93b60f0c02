import { war, type War } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../../authoring.ts";
import { highFirst, lowFirst, shuffler } from "./collectors.ts";
import { warHints } from "./phrases.ts";

export const warBots: Roster<War> = [highFirst, shuffler, mcts, random, lowFirst];

export const warEntry: GameBots<War, typeof warHints> = { game: war, roster: warBots, books: [warHints] };
