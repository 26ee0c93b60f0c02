import type { Attendant, Strategy } from "@parlour/bots";
import { startFor } from "@parlour/bots/internal";
import type { Game, GameTypes, Seat } from "@parlour/core";
import type { TableState } from "../protocol/state.ts";

/** As much of a table as a bot's seat needs. */
export interface AttendedTable {
  /** That of the game in hand, from which the bot's own derives. */
  seed(): string;
  stateFor(seat: Seat): TableState;
  subscribe(listener: () => void): unknown;
}

/**
 * A table only asks for moves. This gives a strategy to seat there in place of `bot`, and tells `bot` of each game's
 * start and end, if it attends games as a program does. A game that an undo reopens is attended afresh.
 */
export function attending<T extends GameTypes>(
  game: Game<T>,
  table: AttendedTable,
  bot: Strategy<T>,
  seat: Seat,
): Strategy<T> {
  const { name, attend } = bot;
  if (!attend) return bot;
  let attendant: Promise<Attendant<T>> | undefined;

  const join = (): Promise<Attendant<T>> =>
    (attendant ??= attend(
      startFor(game, { options: table.stateFor(seat).options, seed: table.seed() }, seat),
    ));

  function follow(): void {
    const { status, outcome, view } = table.stateFor(seat);
    if (status === "playing") return void join();
    void attendant?.then(({ leave }) => {
      leave({ outcome, view });
    });
    attendant = undefined;
  }

  table.subscribe(follow);
  follow();
  return { name, choose: async (turn) => (await join()).choose(turn) };
}
