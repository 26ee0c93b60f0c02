import type { Attendant, Chooser, GameStart, Strategy } from "@parlour/bots";
import { checkStrategy, chooserOf, Foul, isPromised } from "@parlour/bots/internal";
import type { Game } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { withLocation } from "../../terminal/errors.ts";
import { locationOf } from "../../terminal/error-location.ts";
import { loadModule } from "./load.ts";
import { PerSeat } from "./per-seat.ts";
import { onBehalfOf } from "../threads/owners.ts";

/** Runs someone's bot on this thread, which must be a worker. Its errors name their line. */
export async function loadModuleBot(game: Game, path: string, keepsSeatsApart = false): Promise<Strategy> {
  const copies = new PerSeat((copy) => loadCopy(game, path, copy));
  const bot = await copies.first;
  if (!keepsSeatsApart) return bot;
  const attend = async ({ seat }: GameStart): Promise<Attendant> => ({
    choose: await copies.of(seat).then(
      (copy) => chooserOf(copy).choose,
      (error: unknown) => () =>
        Promise.reject(new Foul(`It didn't load for a second seat. ${messageOf(error)}`)),
    ),
    leave: () => undefined,
  });
  return { ...bot, attend };
}

async function loadCopy(game: Game, path: string, copy: number): Promise<Strategy> {
  const { default: candidate } = await loadModule(path, copy);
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
