import { didYouMean, listed, ParlourError, quoted, type Game, type GameTypes } from "@parlour/core";
import type { Critic } from "../contract/critic.ts";
import type { Strategy } from "../contract/strategy.ts";
import { random } from "./random.ts";

/** A game's bots, strongest first. */
export type Roster<T extends GameTypes = GameTypes> = readonly Strategy<T>[];

/** A game with its bots, its critic if it has one of its own, and the books of their phrases. */
export interface GameBots<T extends GameTypes = GameTypes, Book = unknown> {
  readonly game: Game<T>;
  readonly roster: Roster<T>;
  readonly critic?: Critic<T>;
  readonly books: readonly Book[];
}

/** Who plays against a person when nobody says. */
export function defaultOpponent<T extends GameTypes>(roster: Roster<T>): Strategy<T> {
  return roster.find(({ isDefault }) => isDefault) ?? random;
}

/** A roster's strongest bot, unless that plays at random, which would be no advice. */
export function adviserIn<T extends GameTypes>([strongest]: Roster<T>): Strategy<T> | null {
  return strongest === random ? null : (strongest ?? null);
}

/** The bot of exactly that name, or else the one that it names in another case. */
export function findBot<T extends GameTypes>(roster: Roster<T>, name: string): Strategy<T> | undefined {
  return (
    roster.find((bot) => bot.name === name) ?? roster.find((bot) => bot.name === name.trim().toLowerCase())
  );
}

/** Throws a `bad-bot` error that says which bots there are. */
export function botNamed<T extends GameTypes>(roster: Roster<T>, name: string): Strategy<T> {
  const bot = findBot(roster, name);
  if (bot) return bot;
  const names = roster.map((strategy) => strategy.name);
  const advice = didYouMean(name, [...names, "human"]) || ` It has ${listed(names)}.`;
  throw new ParlourError("bad-bot", `This game has no bot ${quoted(name)}.${advice}`);
}
