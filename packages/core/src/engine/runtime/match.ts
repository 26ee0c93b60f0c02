import { ParlourError } from "../../basics/errors.ts";
import { addPoints } from "../../basics/numbers.ts";
import { seedOfGame } from "../chance/random.ts";
import type { GameRecord } from "../records/record.ts";
import { Session } from "./session.ts";
import { teamsIn } from "../definition/teams.ts";
import type { GameTypes, Outcome, Seat } from "../definition/types.ts";

/** A series of games between the same seats, with a scoreboard. */
export class Match<T extends GameTypes = GameTypes> {
  readonly #firstSeed: string;
  #session: Session<T>;
  readonly #earlierRecords: GameRecord<T>[] = [];
  #earlierScores: readonly number[];

  constructor(first: Session<T>) {
    this.#session = first;
    this.#firstSeed = first.setup.seed;
    this.#earlierScores = first.setup.seats.map(() => 0);
  }

  /** The game in hand. */
  get session(): Session<T> {
    return this.#session;
  }

  /** Counts from 1. */
  get gameNumber(): number {
    return this.#earlierRecords.length + 1;
  }

  /** Every game so far, the one in hand last. */
  get records(): GameRecord<T>[] {
    return [...this.#earlierRecords, this.#session.record];
  }

  /**
   * Points by seat, the game in hand included once it is over. Payoffs are added up, unless the game counts wins.
   * A win gives one, to each partner of a team, and a draw gives everyone one.
   */
  get scores(): number[] {
    const { outcome: ending, game, setup } = this.#session;
    if (!ending) return [...this.#earlierScores];
    const outcome = game.rules.matchScore === "wins" ? { ...ending, payoffs: undefined } : ending;
    const sides = teamsIn(game.rules, setup.options).length;
    return this.#earlierScores.map((score, seat) => addPoints(score, pointsFor(seat, outcome, sides)));
  }

  /**
   * Begins the next game, whose seed derives from the first one's, or takes up a `stored` one in its place. An
   * unfinished game scores nothing.
   */
  next(stored?: Session<T>): Session<T> {
    const { game, setup } = this.#session;
    if (stored && (stored.game !== game || stored.setup.seats.length !== setup.seats.length)) {
      throw new ParlourError("bad-record", "The records are of different tables, so they are not one match.");
    }
    this.#earlierScores = this.scores;
    this.#earlierRecords.push(this.#session.record);
    this.#session =
      stored ?? new Session(game, { ...setup, seed: seedOfGame(this.#firstSeed, this.gameNumber) });
    return this.#session;
  }
}

function pointsFor(seat: Seat, outcome: Outcome, sides: number): number {
  if (outcome.payoffs) return outcome.payoffs[seat] ?? 0;
  const isDraw = outcome.winners.length === 0 && sides > 1;
  return isDraw || outcome.winners.includes(seat) ? 1 : 0;
}
