import { Random, type Forfeit, type Game, type GameTypes, type Seat } from "@parlour/core";
import { messageOf, quoted } from "@parlour/core/internal";
import type { Chooser, Strategy } from "./strategy.ts";
import { turnFor, type Standing } from "./turn.ts";

/** A bot's legal move, or the reason why it forfeits. */
export type Decision<T extends GameTypes = GameTypes> = T["move"] | Forfeit;

/** One strategy in one seat for one game. It turns anything that goes wrong in the strategy into a forfeit. */
export class SeatedBot<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #strategy: Strategy<T>;
  readonly #seat: Seat;
  readonly #generators: Random;
  #chooser: Chooser<T> | undefined;

  constructor(game: Game<T>, strategy: Strategy<T>, seat: Seat, seed: string) {
    this.#game = game;
    this.#strategy = strategy;
    this.#seat = seat;
    this.#generators = Random.seeded(seed, "bot").fork(seat);
  }

  /** A synchronous strategy gets a synchronous decision, which spares simulations a promise for every move. */
  decide(standing: Standing<T>, movesPlayed: number): Decision<T> | Promise<Decision<T>> {
    // A generator for each move, so that undoing or resuming a game repeats the bot's choices.
    const turn = turnFor(this.#game, standing, this.#seat, this.#generators.fork(movesPlayed));
    const { moves } = standing;
    try {
      this.#chooser ??= "create" in this.#strategy ? this.#strategy.create() : this.#strategy;
      const answer = this.#chooser.choose(turn);
      if (!isPromised(answer)) return this.#judge(answer, moves);
      return Promise.resolve(answer).then(
        (move) => this.#judge(move, moves),
        (error: unknown) => this.#failed(error),
      );
    } catch (error) {
      return this.#failed(error);
    }
  }

  #judge(answer: unknown, moves: readonly string[]): Decision<T> {
    if (
      typeof answer === "string" &&
      (moves.includes(answer) || this.#game.rules.unlistedMoves?.includes(answer))
    ) {
      return answer;
    }
    return { seat: this.#seat, why: `It answered ${quoted(answer)}, which is not a legal move.` };
  }

  #failed(error: unknown): Forfeit {
    return { seat: this.#seat, why: `It threw an error: ${messageOf(error)}` };
  }
}

function isPromised(answer: unknown): answer is PromiseLike<unknown> {
  return typeof answer === "object" && answer !== null && "then" in answer;
}
