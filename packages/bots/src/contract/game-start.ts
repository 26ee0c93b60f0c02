import type { Game, GameTypes, Seat } from "@parlour/core";
import { withoutSecrets } from "@parlour/core/internal";
import { randomForSeat } from "./seat-random.ts";
import type { GameStart } from "./strategy.ts";

const SEEDS = 2 ** 30;

/** What the bot in `seat` may know of how a game was set up. */
export function startFor<T extends GameTypes>(
  { id, rules }: Game<T>,
  { options, seed }: { readonly options: object; readonly seed: string },
  seat: Seat,
): GameStart {
  const teams = rules.teams?.(options);
  return {
    game: id,
    options: withoutSecrets(rules.options, options),
    seat,
    ...(teams && { teams }),
    seed: randomForSeat(seed, "attendant", seat).int(SEEDS).toString(36),
  };
}
