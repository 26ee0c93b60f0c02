import type { Game } from "../engine/game.ts";
import { war } from "./war/index.ts";

/** Every built-in game, in the order that lists show them. Importing this bundles them all. */
export const games: readonly Game[] = [war];
