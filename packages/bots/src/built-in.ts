import type { Game, GameTypes } from "@parlour/core";
import { warBots, type Roster } from "./roster.ts";
import { random } from "./strategies/random.ts";

const ROSTERS = new Map<string, unknown>([["war", warBots]]);

/** The built-in bots that can play `game`, strongest first. */
export function botsFor<T extends GameTypes>(game: Game<T>): Roster<T> {
  return (ROSTERS.get(game.id) as Roster<T> | undefined) ?? [random];
}
