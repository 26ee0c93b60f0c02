import type { Chooser, Strategy } from "@parlour/bots";
import { DataError } from "../../terminal/errors.ts";
import { Thread, ThreadEnded } from "../threads/thread.ts";
import { turnToData, type TurnData } from "../turn-data.ts";

/** Where a bot and its game are found: a path, and an id or a path. */
export interface Source {
  readonly bot: string;
  readonly game: string;
}

interface Question extends Source {
  readonly turn: TurnData;
  /** Identifies one seat in one game. The worker keeps the bot's memory for as long as this stays the same. */
  readonly chooserId: number;
}

export interface BotService {
  /** Gives the bot's name, or refuses the module. */
  load(source: Source): Promise<string>;
  choose(question: Question): Promise<string>;
}

/** One for each module, however many seats it has. */
const threads = new Map<string, Thread<BotService>>();
let lastChooserId = 0;

/** Someone's module as an ordinary strategy, which passes each turn to the thread where the module runs. It may be given some seconds to load. */
export async function moduleBot(source: Source, secondsToLoad?: number): Promise<Strategy> {
  const thread = threads.get(source.bot) ?? new Thread<BotService>("bot");
  threads.set(source.bot, thread);
  const giveUp = (): void => {
    thread.end(new ThreadEnded(`it was still loading after ${secondsToLoad} seconds.`));
  };
  const timer = secondsToLoad === undefined ? undefined : setTimeout(giveUp, 1000 * secondsToLoad);
  const name = await thread
    .call("load", source)
    .finally(() => {
      clearTimeout(timer);
    })
    .catch((error: unknown) => {
      throw error instanceof ThreadEnded
        ? new DataError(`${source.bot} doesn't load: ${error.message}`)
        : error;
    });
  const create = (): Chooser => {
    const chooserId = ++lastChooserId;
    return {
      choose: (turn) => thread.call("choose", { ...source, chooserId, turn: turnToData(turn) }),
    };
  };
  return { name, create };
}
