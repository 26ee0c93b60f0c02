import type { BooksOf, Game, GameTypes } from "@parlour/core";
import { mcts, random, type GameBots, type Roster } from "../authoring.ts";
import { explorationEntry } from "./exploration/index.ts";
import { heartsEntry } from "./hearts/index.ts";
import { holdemEntry } from "./holdem/index.ts";
import { ticTacToeEntry } from "./tic-tac-toe/index.ts";
import { warEntry } from "./war/index.ts";

/** The built-in games that have bots of their own. */
const entries = [warEntry, ticTacToeEntry, explorationEntry, holdemEntry, heartsEntry];

/** Every phrase of their bots and critics, book by book. */
export type BotGameBooks = BooksOf<(typeof entries)[number]["books"][number]>;

/** It goes by the game itself and not by its id, so an outside game that shares an id has no entry. */
export function entryFor<T extends GameTypes>(game: Game<T>): GameBots<T> | undefined {
  return entries.find((entry) => entry.game === (game as object)) as GameBots<T> | undefined;
}

/** The built-in bots that can play `game`, strongest first. */
export function botsFor<T extends GameTypes>(game: Game<T>): Roster<T> {
  return entryFor(game)?.roster ?? (game.rules.imagine ? [mcts, random] : [random]);
}
