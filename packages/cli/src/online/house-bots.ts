import { availableParallelism } from "node:os";
import type { Chooser, Strategy, Turn } from "@parlour/bots";
import { findBot } from "@parlour/bots/internal";
import { at, range, type Game } from "@parlour/core";
import { specifierOf } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { Thread } from "../runners/threads/thread.ts";
import { turnToData, type TurnData } from "../runners/turn-data.ts";

const MOST_THREADS = 4;

interface Question {
  readonly game: string;
  readonly bot: string;
  readonly turn: TurnData;
  /** For a bot that remembers, identifies one seat in one game. */
  readonly chooserId?: number;
}

export interface HouseService {
  choose(question: Question): Promise<string>;
  forget(chooserId: number): Promise<void>;
}

/** Gives a server each game's bots, which think on other threads. A thread starts when it is first needed. */
export function houseBots(): (game: Game, name: string) => Strategy {
  const count = Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS);
  const threads = range(count).map(() => new Thread<HouseService>("house"));
  let [turns, lastChooserId] = [0, 0];
  const nextThread = (): Thread<HouseService> => at(threads, turns++ % count);
  // When the server drops a game, its choosers are collected, and their threads are then told to forget them.
  const dropped = new FinalizationRegistry<() => void>((forget) => {
    forget();
  });

  return (game, bot) => {
    const ask = (thread: Thread<HouseService>, turn: Turn, chooserId?: number): Promise<string> =>
      thread.call("choose", { game: specifierOf(game), bot, turn: turnToData(turn), chooserId });
    const found = findBot(botsOf(game), bot);
    if (!found || !("create" in found)) return { name: bot, choose: (turn) => ask(nextThread(), turn) };
    // Its memory is in one thread.
    const create = (): Chooser => {
      const [thread, chooserId] = [nextThread(), ++lastChooserId];
      const chooser: Chooser = { choose: (turn) => ask(thread, turn, chooserId) };
      dropped.register(chooser, forgetting(thread, chooserId));
      return chooser;
    };
    return { name: bot, create };
  };
}

/** Made out here, so that it holds no reference to the chooser. */
function forgetting(thread: Thread<HouseService>, chooserId: number): () => void {
  return () => void thread.call("forget", chooserId).catch(() => undefined);
}
