import * as dice from "./dice/index.ts";
import * as exploration from "./exploration/index.ts";
import * as hearts from "./hearts/index.ts";
import * as highCard from "./high-card/index.ts";
import * as holdem from "./holdem/index.ts";
import * as poker from "./poker/index.ts";
import * as ticTacToe from "./tic-tac-toe/index.ts";
import * as war from "./war/index.ts";

/** Each has the shape of a module of one's own: its default export is its game, and `screen` is how that looks. */
export const BUILT_IN_MODULES = [war, dice, ticTacToe, exploration, highCard, poker, holdem, hearts] as const;
