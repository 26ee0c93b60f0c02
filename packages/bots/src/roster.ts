import { ParlourError, type GameTypes, type War } from "@parlour/core";
import { didYouMean, listed, quoted } from "@parlour/core/internal";
import { highFirst, lowFirst, shuffler } from "./strategies/collectors.ts";
import { random } from "./strategies/random.ts";
import type { Strategy } from "./strategy.ts";

/** A game's built-in bots, strongest first. Each game has its own, so that a page bundles only those it needs. */
export type Roster<T extends GameTypes = GameTypes> = readonly Strategy<T>[];

export const warBots: Roster<War> = [highFirst, shuffler, lowFirst, random];

/** Throws a `bad-bot` error that says which bots there are. */
export function botNamed<T extends GameTypes>(roster: Roster<T>, name: string): Strategy<T> {
  const bot = roster.find((strategy) => strategy.name === name.trim().toLowerCase());
  if (bot) return bot;
  const names = roster.map((strategy) => strategy.name);
  const advice = didYouMean(name, [...names, "human"]) || ` It has ${listed(names)}.`;
  throw new ParlourError("bad-bot", `This game has no bot ${quoted(name)}.${advice}`);
}
