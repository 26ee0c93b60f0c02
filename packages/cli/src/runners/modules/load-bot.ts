import type { Chooser, Strategy } from "@parlour/bots";
import { checkStrategy, chooserOf, isPromised } from "@parlour/bots/internal";
import type { Game } from "@parlour/core";
import { withLocation } from "../../terminal/errors.ts";
import { locationOf } from "../../terminal/error-location.ts";
import { loadModule } from "./load.ts";
import { onBehalfOf } from "../threads/owners.ts";

/** Runs someone's bot on this thread, which must be a worker. Its errors name their line. */
export async function loadModuleBot(game: Game, path: string): Promise<Strategy> {
  const { default: candidate } = await loadModule(path);
  const bot = withLocation(path, () => checkStrategy(game, candidate));
  const create = (): Chooser => {
    let chooser: Chooser | undefined;
    return {
      choose(turn) {
        try {
          const answer = onBehalfOf(bot.name, () => (chooser ??= chooserOf(bot)).choose(turn));
          return isPromised(answer) ? answer.catch(throwWithLocation) : answer;
        } catch (error) {
          return throwWithLocation(error);
        }
      },
    };
  };
  return { name: bot.name, create };
}

function throwWithLocation(error: unknown): never {
  const place = locationOf(error);
  if (error instanceof Error && !error.message.endsWith(place))
    Reflect.set(error, "message", error.message + place);
  throw error;
}
