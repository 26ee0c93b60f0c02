import { ParlourError, type Exploration, type GameTypes, type TicTacToe, type War } from "@parlour/core";
import { didYouMean, listed, quoted } from "@parlour/core/internal";
import { highFirst, lowFirst, shuffler } from "./collectors.ts";
import { beeline } from "./exploration/beeline.ts";
import { careful } from "./exploration/careful.ts";
import { mcts } from "./mcts/mcts.ts";
import { random } from "./random.ts";
import { perfect } from "./tic-tac-toe/perfect.ts";
import { tactical } from "./tic-tac-toe/tactical.ts";
import type { Strategy } from "../contract/strategy.ts";

/** A game's built-in bots, strongest first. Each game has its own, so that a page bundles only those it needs. */
export type Roster<T extends GameTypes = GameTypes> = readonly Strategy<T>[];

export const warBots: Roster<War> = [highFirst, shuffler, mcts, random, lowFirst];
export const ticTacToeBots: Roster<TicTacToe> = [perfect, mcts, tactical, random];
export const explorationBots: Roster<Exploration> = [careful, beeline, mcts, random];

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
