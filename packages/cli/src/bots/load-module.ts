import type { Chooser, Strategy } from "@parlour/bots";
import { checkStrategy, chooserOf, isPromised } from "@parlour/bots/internal";
import type { Game } from "@parlour/core";
import { locating } from "../failures/failures.ts";
import { placeOf } from "../failures/place.ts";
import { loadDefaultExport } from "../modules/load.ts";
import { onBehalfOf } from "../modules/owners.ts";

/** Runs someone's bot on this thread, which must be a worker. Its errors name their line. */
export async function loadModuleBot(game: Game, path: string): Promise<Strategy> {
  const candidate = await loadDefaultExport(path);
  const bot = locating(path, () => checkStrategy(game, candidate));
  const create = (): Chooser => {
    let chooser: Chooser | undefined;
    return {
      choose(turn) {
        try {
          const answer = onBehalfOf(bot.name, () => (chooser ??= chooserOf(bot)).choose(turn));
          return isPromised(answer) ? answer.catch(throwPlaced) : answer;
        } catch (error) {
          return throwPlaced(error);
        }
      },
    };
  };
  return { name: bot.name, create };
}

function throwPlaced(error: unknown): never {
  const place = placeOf(error);
  if (error instanceof Error && !error.message.endsWith(place))
    Reflect.set(error, "message", error.message + place);
  throw error;
}
