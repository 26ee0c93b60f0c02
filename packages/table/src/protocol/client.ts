import type { GameRecord, GameTypes } from "@parlour/core";
import type { Command, Reply } from "./commands.ts";
import type { TableState } from "./state.ts";

/** One seat's window on a table, or a spectator's. A frontend draws its state, and sends it commands. */
export interface TableClient<T extends GameTypes = GameTypes> {
  readonly state: TableState<T>;
  /** The game in hand. It has the seed, and so every secret, so only a client on the host's own machine has it. */
  readonly record?: GameRecord<T>;
  /** Calls `listener` after each new state, until the function that it returns is called. */
  subscribe(listener: () => void): () => void;
  /** A table on this machine replies at once, except to `hint`. */
  send(command: Command): Reply | Promise<Reply>;
}
