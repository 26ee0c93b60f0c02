import type { Game } from "../engine/definition/game.ts";
import { dice } from "./dice/index.ts";
import { exploration } from "./exploration/index.ts";
import { highCard } from "./high-card/index.ts";
import { holdem } from "./holdem/index.ts";
import { poker } from "./poker/index.ts";
import { ticTacToe } from "./tic-tac-toe/index.ts";
import { war } from "./war/index.ts";

/** Every built-in game, in the order that lists show them. Importing this bundles them all. */
export const games: readonly Game[] = Object.freeze([
  war,
  dice,
  ticTacToe,
  exploration,
  highCard,
  poker,
  holdem,
]);
