import { HUMAN, ParlourError, readRecord, type Game, type StoredRecord } from "@parlour/core";
import { Playback, type MatchSoFar } from "./playback.ts";

/** A longer run of games between bots is a simulation's output, which has no score, and would be slow to add up. */
const LONGEST_MATCH_OF_BOTS = 100;

/** The records of a file, each checked only when it is wanted. Neighbours at the same table make a match. */
export class Playlist {
  readonly #records: readonly unknown[];
  /** What each game that has been played through added to its match's score. */
  readonly #points = new Map<number, readonly number[]>();

  constructor(records: readonly unknown[]) {
    this.#records = records;
  }

  /** One record, with the score that its match had come to. Throws whatever is wrong with it. */
  open(index: number, game: Game): Playback {
    return new Playback(game, this.#records[index], this.#matchBefore(index, game));
  }

  #matchBefore(index: number, game: Game): MatchSoFar {
    let first = index;
    while (first > 0 && this.#followsOn(first)) first--;
    const scores: number[] = [];
    for (let earlier = first; earlier < index; earlier++) {
      this.#pointsOf(earlier, game).forEach((points, seat) => (scores[seat] = (scores[seat] ?? 0) + points));
    }
    return { games: index - first, scores };
  }

  /** A person may take on another bot in mid-match, but other bots among themselves are another pairing. */
  #followsOn(index: number): boolean {
    const [before, record] = [index - 1, index].map((place) =>
      unlessRefused(() => readRecord(this.#records[place])),
    );
    if (!before || before.game !== record?.game || before.seats?.length !== record.seats?.length)
      return false;
    if (hasPeople(before) && hasPeople(record)) return true;
    return String(before.seats) === String(record.seats) && this.#records.length <= LONGEST_MATCH_OF_BOTS;
  }

  #pointsOf(index: number, game: Game): readonly number[] {
    const points =
      this.#points.get(index) ??
      unlessRefused(() => new Playback(game, this.#records[index]).state.scores) ??
      [];
    this.#points.set(index, points);
    return points;
  }
}

function hasPeople({ seats = [HUMAN] }: StoredRecord): boolean {
  return seats.some((who) => who.toLowerCase() === HUMAN);
}

/** A bad record is explained when it is opened, and spoils no other. */
function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}
