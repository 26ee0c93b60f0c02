import { listed, quoted } from "@parlour/core";
import { UsageError } from "../../terminal/errors.ts";
import type { NotedPlayback } from "./stored-games.ts";

const MOST_NAMES_LISTED = 12;

/** The games that `who` played, each through that seat's eyes. Throws at the end if there were none. */
export async function* seenBy(
  who: string,
  playbacks: AsyncIterable<NotedPlayback>,
): AsyncGenerator<NotedPlayback, void> {
  const others = new Set<string>();
  let hasPlayed = false;
  let numberInFile = 0;
  for await (const playback of playbacks) {
    numberInFile++;
    const seat = playback.seatCalled(who);
    if (seat === null) {
      for (const name of playback.record.names) if (others.size < MOST_NAMES_LISTED) others.add(name);
      continue;
    }
    hasPlayed = true;
    playback.watchAs(seat);
    playback.numberInFile = numberInFile;
    yield playback;
  }
  if (hasPlayed || others.size === 0) return;
  const names = listed([...others].map(quoted), "or");
  throw new UsageError(
    `--as: nobody here is ${quoted(who)}. Give a seat's number, from 1, or a name such as ${names}.`,
  );
}
