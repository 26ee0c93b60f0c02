import { availableParallelism } from "node:os";
import type { Strategy } from "@parlour/bots";
import { at, range, type Game } from "@parlour/core";
import { specifierOf } from "../runners/find-game.ts";
import { Thread } from "../runners/threads/thread.ts";
import { turnToData, type TurnData } from "../runners/turn-data.ts";

const MOST_THREADS = 4;

interface Question {
  readonly game: string;
  readonly bot: string;
  readonly turn: TurnData;
}

export interface HouseService {
  choose(question: Question): Promise<string>;
}

/** Gives a server each game's bots, which think on other threads. A thread starts when it is first needed. */
export function houseBots(): (game: Game, name: string) => Strategy {
  const count = Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS);
  const threads = range(count).map(() => new Thread<HouseService>("house"));
  let turns = 0;
  return (game, bot) => ({
    name: bot,
    choose: (turn) =>
      at(threads, turns++ % count).call("choose", { game: specifierOf(game), bot, turn: turnToData(turn) }),
  });
}
