import type { GameRecord, GameTypes, GivenSetup } from "@parlour/core";
import type { MatchRecords } from "../host/matches.ts";

const SETUP_PARTS = ["options", "seed", "seats", "names"] as const;

export function isSameData(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function isBegun({ records }: MatchRecords): boolean {
  return records.some(({ moves }) => moves.length > 0);
}

/** Whether a match is `start` played on, or as it was. Names don't count, since they change no game. */
export function continues({ records }: MatchRecords, start: MatchRecords): boolean {
  const essence = ({ options, seed, seats, moves }: GameRecord, moveCount: number): unknown => [
    options,
    seed,
    seats,
    moves.slice(0, moveCount),
  ];
  return start.records.every((early, game) => {
    const [late, moveCount] = [records[game], early.moves.length];
    return late ? isSameData(essence(late, moveCount), essence(early, moveCount)) : moveCount === 0;
  });
}

/** Whether a match already has all that changed from one setup to another. */
export function suitsChange<T extends GameTypes>(
  match: MatchRecords<T>,
  from: GivenSetup<T>,
  to: GivenSetup<T>,
): boolean {
  return SETUP_PARTS.every((part) => {
    // Later games' seeds derive from the first one's.
    const own = (): unknown => match.records.at(part === "seed" ? 0 : -1)?.[part];
    return isSameData(from[part], to[part]) || isSameData(own(), to[part]);
  });
}
