import {
  at,
  wordsIn,
  type Game,
  type GameRecord,
  type GameTypes,
  type Language,
  type Seat,
} from "@parlour/core";
import { addPoints, inputFor } from "@parlour/core/internal";

/** One hand of a game that has many. Moves count from 1. */
export interface Round<T extends GameTypes = GameTypes> {
  readonly firstMove: number;
  /** The move that settled it, or else the last that was played. */
  readonly lastMove: number;
  /** What the seat saw after that move. */
  readonly view: T["view"];
  /** What the seat gained. Null for a spectator, and if the round has no result. */
  readonly net: number | null;
}

/** A round in one line, as a seat's review gives it. */
export interface Recap extends Pick<Round, "firstMove" | "lastMove" | "net"> {
  readonly text: string;
}

/** The rounds of a sound record, as `seat` saw them. None for a game that doesn't count rounds. */
export function roundsIn<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  seat: Seat | null,
): Round<T>[] {
  if (!game.rules.round) return [];
  const stepper = game.start(inputFor(record));
  const rounds: Round<T>[] = [];
  let firstMove: number | null = null;
  // A latecomer's record begins between two rounds, with some already played and paid.
  let lastRound = stepper.payoffsSoFar ? game.rules.round(stepper) : 0;
  let before = stepper.payoffsSoFar;
  for (const [index, move] of record.moves.entries()) {
    stepper.play(move);
    if (game.rules.round(stepper) > lastRound) firstMove ??= index + 1;

    const isLast = index === record.moves.length - 1;
    const forfeited =
      isLast && record.forfeit ? game.rules.forfeitPayoffs?.(stepper, record.forfeit.seat) : undefined;
    const payoffs = stepper.outcome?.payoffs ?? stepper.payoffsSoFar ?? forfeited;
    if (firstMove !== null && (payoffs || isLast)) {
      const net = seat === null || !payoffs ? null : addPoints(at(payoffs, seat), -(before?.[seat] ?? 0));
      rounds.push({ firstMove, lastMove: index + 1, view: stepper.view(seat), net });
      [firstMove, lastRound] = [null, game.rules.round(stepper)];
    }
    before = payoffs ?? before;
  }
  return rounds;
}

/** A line for each of `rounds` that the seat played. None where the game has no such line. */
export function recapsOf(game: Game, rounds: readonly Round[], seat: Seat, language: Language): Recap[] {
  const words = wordsIn(language, game);
  return rounds.flatMap(({ view, ...round }) => {
    const text = words.recap?.(view, seat, round.net);
    return text ? { ...round, text } : [];
  });
}

/** For sorting. Rounds without a result come last. */
export function costliestFirst(one: Pick<Round, "net">, other: Pick<Round, "net">): number {
  return (one.net ?? Number.MAX_VALUE) - (other.net ?? Number.MAX_VALUE);
}
