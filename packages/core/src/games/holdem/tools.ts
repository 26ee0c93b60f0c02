// Published as @parlour/core/holdem, for hold'em's bots, screens and elements.

import type { FoundHand, GameRecord } from "../../authoring.ts";
import { holdem } from "./index.ts";
import { handsIn as read } from "./phh/read.ts";
import { historiesOf as write } from "./phh/write.ts";
import type { Holdem } from "./types.ts";

export { UNKNOWN } from "./cardroom/cards.ts";
export { inChips, nearestIn, totalForShare } from "./sizing.ts";
export { amountText } from "./words.ts";

/** The hands in the text of a .phh or .phhs file. Throws a `bad-record` error if it is not TOML, or has none. */
export function handsIn(text: string): FoundHand<Holdem>[] {
  return read(holdem, text);
}

/** Each hand of a game as TOML, under a heading that counts on from `firstNumber`. Together they are a .phhs file. */
export function historiesOf(record: GameRecord<Holdem>, firstNumber = 1): Iterable<string> {
  return write(holdem, record, firstNumber);
}
