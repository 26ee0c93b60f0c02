import { assembleGame } from "../../engine/runtime/define-game.ts";
import { machine } from "./machine.ts";
import { rules } from "./rules.ts";
import { words } from "./words.ts";

export const holdem = assembleGame({ machine, rules, words });
