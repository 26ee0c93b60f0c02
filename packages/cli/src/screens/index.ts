import type { Game, GameTypes } from "@parlour/core";
import type { Screen } from "./screen.ts";
import { warScreen } from "./war.ts";

const SCREENS = new Map<string, Screen>([["war", warScreen]]);

export function screenFor<T extends GameTypes>(game: Game<T>): Screen<T> {
  return SCREENS.get(game.id) ?? {};
}
