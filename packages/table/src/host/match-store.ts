import type { GameTypes } from "@parlour/core";
import type { MatchRecords } from "./matches.ts";

/** Where a match is saved: a file, the browser's storage, or for a table that has no store, nowhere. */
export interface MatchStore<T extends GameTypes = GameTypes> {
  /** Is given the match after every change to it, before any client hears of that. It must not throw. */
  save(match: MatchRecords<T>): void;
}
