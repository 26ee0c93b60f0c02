import type { GameRecord, GivenSetup } from "@parlour/core";
import type { MatchRecords } from "@parlour/table/internal";

const SETUP_PARTS = ["options", "seed", "seats", "names"] as const;

export function isSameData(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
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

/** A match's settings as attributes would ask for them. Later games' seeds derive from the first one's. */
export function setupOf({ records }: MatchRecords): GivenSetup {
  return { ...records.at(-1), seed: records[0]?.seed };
}

/** Whether `setup` has a part, such as its seats, that none of the `known` setups has. */
export function hasNewPart(setup: GivenSetup, known: readonly GivenSetup[]): boolean {
  return SETUP_PARTS.some((part) => known.every((other) => !isSameData(setup[part], other[part])));
}

/** `older`, with each part of `newer` that the match already has. */
export function withPartsMet(older: GivenSetup, newer: GivenSetup, match: MatchRecords): GivenSetup {
  const own = setupOf(match);
  return Object.fromEntries(
    SETUP_PARTS.map((part) => [part, (isSameData(newer[part], own[part]) ? newer : older)[part]]),
  );
}
