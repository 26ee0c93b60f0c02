import type { FoundHand, GameRecord, HistoryFormat } from "../../authoring.ts";
import { holdem } from "./index.ts";
import { handsIn as read, isHistory } from "./phh/read.ts";
import { historiesOf as write } from "./phh/write.ts";
import type { Holdem } from "./types.ts";

/** The hands in the text of a .phh or .phhs file. Throws a `bad-record` error if it is not TOML, or has none. */
export function handsIn(text: string): FoundHand<Holdem>[] {
  return read(holdem, text);
}

/** Each hand of a game as TOML, under a heading that counts on from `firstNumber`. Together they are a .phhs file. */
export function historiesOf(record: GameRecord<Holdem>, firstNumber = 1): Iterable<string> {
  return write(holdem, record, firstNumber);
}

export const handHistories: HistoryFormat<Holdem> = {
  game: holdem,
  extensions: [".phh", ".phhs"],
  matches: isHistory,
  read: handsIn,
  write: historiesOf,
};
