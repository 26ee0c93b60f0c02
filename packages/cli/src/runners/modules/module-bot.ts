import type { Chooser, Strategy } from "@parlour/bots";
import { DataError } from "../../terminal/errors.ts";
import { Thread, ThreadEnded } from "../threads/thread.ts";
import { PerSeat } from "./per-seat.ts";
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

interface Settings {
  readonly secondsToLoad?: number;
  /** Whether each seat has a thread of its own, so that none knows what another has seen. */
  readonly keepsSeatsApart?: boolean;
}

/** By module. */
const threads = new Map<string, PerSeat<Thread<BotService>>>();
let lastChooserId = 0;

/** Someone's module as an ordinary strategy, which passes each turn to a thread where the module runs. */
export async function moduleBot(
  source: Source,
  { secondsToLoad, keepsSeatsApart }: Settings,
): Promise<Strategy> {
  const own = threads.get(source.bot) ?? new PerSeat(() => new Thread<BotService>("bot"));
  threads.set(source.bot, own);
  const thread = own.first;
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
      choose: (turn) =>
        (keepsSeatsApart ? own.of(turn.seat) : thread).call("choose", {
          ...source,
          chooserId,
          turn: turnToData(turn),
        }),
    };
  };
  return { name, create };
}
