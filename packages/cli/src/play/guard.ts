import type { Game } from "@parlour/core";
import type { TableClient } from "@parlour/table/internal";
import { isOwnGame } from "../lookup/find-game.ts";
import { withSystemInterrupt } from "../terminal/interrupt.ts";
import type { Console } from "../prompts/questions.ts";

/** Runs something that moves the game on. */
type Guard = <Result>(work: () => Result | Promise<Result>) => Result | Promise<Result>;

/** Someone's own game runs on this thread and may never return, so while it moves, Ctrl-C is left to the system. */
export function guardFor(game: Game, { input, output }: Console): Guard {
  if (!isOwnGame(game)) return (work) => work();
  return (work) => {
    output.flush();
    return input.released(() => withSystemInterrupt(work));
  };
}

export function guarded(client: TableClient, guard: Guard): TableClient {
  return {
    get state() {
      return client.state;
    },
    get record() {
      return client.record;
    },
    subscribe: (listener) => client.subscribe(listener),
    send: (command) => guard(() => client.send(command)),
  };
}
