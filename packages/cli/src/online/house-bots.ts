import { availableParallelism } from "node:os";
import type { Strategy, Turn } from "@parlour/bots";
import type { Game } from "@parlour/core";
import { at, range } from "@parlour/core/internal";
import { specifierOf } from "../runners/find-game.ts";
import { Thread } from "../runners/threads/thread.ts";

const MOST_THREADS = 4;

/** A turn as plain data. */
interface Question extends Pick<Turn, "view" | "moves" | "amount" | "seat"> {
  readonly game: string;
  readonly bot: string;
  readonly random: readonly number[];
}

export interface HouseService {
  choose(question: Question): Promise<string>;
}

/** Gives a server its built-in bots, which think on other threads. A thread starts when it is first needed. */
export function houseBots(): (game: Game, name: string) => Strategy {
  const count = Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS);
  const threads = range(count).map(() => new Thread<HouseService>("house"));
  let turns = 0;
  return (game, bot) => ({
    name: bot,
    choose({ view, moves, amount, seat, random }) {
      const question = { game: specifierOf(game), bot, view, moves, amount, seat, random: random.toJSON() };
      return at(threads, turns++ % count).call("choose", question);
    },
  });
}
