import { HUMAN, ParlourError, readRecord, recordsIn, type Game, type StoredRecord } from "@parlour/core";
import { Playback, type MatchSoFar } from "./playback.ts";

/** A longer run of games between bots is a simulation's output, which has no score, and would be slow to add up. */
const LONGEST_MATCH_OF_BOTS = 100;

/** One game of a file, not yet checked. Both its methods throw whatever is wrong with it. */
export interface FiledGame {
  /** Where to say that it is. */
  readonly place: string;
  id(): string;
  /** With the score that its match had come to. */
  open(game: Game): Playback;
}

/** The games in a record, a list of them, or the text of a file. Each is checked only when it is wanted. */
export function playlistOf(given: unknown): FiledGame[] {
  const found = placedRecordsIn(given);
  const matches = new Matches(found.map(({ data }) => data));
  return found.map(({ data, place }, index) => ({
    place,
    id: () => readRecord(data).game,
    open: (game) => new Playback(game, data, matches.before(index, game)),
  }));
}

function placedRecordsIn(given: unknown): { data: unknown; place: string }[] {
  if (given === null || given === undefined || given === "") return [];
  if (Array.isArray(given))
    return given.map((data: unknown, index) => ({ data, place: `record ${index + 1}` }));
  if (typeof given !== "string") return [{ data: given, place: "record" }];
  return recordsIn(given).map(({ data, line }) => ({ data, place: `record, line ${line}` }));
}

/** The matches among some records. Neighbours at the same table make one. */
class Matches {
  readonly #records: readonly unknown[];
  /** What each game that has been played through added to its match's score. */
  readonly #points = new Map<number, readonly number[]>();

  constructor(records: readonly unknown[]) {
    this.#records = records;
  }

  before(index: number, game: Game): MatchSoFar {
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
