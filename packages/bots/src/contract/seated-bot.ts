import {
  ParlourError,
  quoted,
  type Forfeit,
  type Game,
  type GameTypes,
  type Random,
  type Seat,
} from "@parlour/core";
import { canonicalPick, messageOf, type Teams } from "@parlour/core/internal";
import { Foul } from "./foul.ts";
import { drawing } from "./policy.ts";
import { isPromised } from "./promised.ts";
import { randomForSeat } from "./seat-random.ts";
import type { Breathe, Chooser, Mixer, Strategy } from "./strategy.ts";
import { botMoveIn, isLegal, turnFor, type Choices, type Situation } from "./turn.ts";

/** A bot's legal move, or the reason why it forfeits. */
export type Decision<T extends GameTypes = GameTypes> = T["move"] | Forfeit;

// The words that the three main engines use when something frozen is written to.
const WRITE_TO_FROZEN = /read.?only|not extensible|non-?writable|(cannot|unable to) delete|non-configurable/i;
const LONGEST_REASON = 300;

/** A strategy for one seat in one game. One that gives probabilities has its moves drawn for it. */
export function chooserOf<T extends GameTypes>(strategy: Strategy<T>): Chooser<T> {
  const remembers = "create" in strategy && typeof strategy.create === "function";
  const made = (remembers ? strategy.create() : strategy) as Partial<Chooser<T> & Mixer<T>>;
  if (made.choose !== undefined || made.policy === undefined) return made as Chooser<T>;
  const mixer = made as Mixer<T>;
  const choose = drawing<T>((turn, played) => mixer.policy(turn, remembers ? played : undefined));
  return { choose, explain: mixer.explain };
}

/** One strategy in one seat for one game. It turns anything that goes wrong in the strategy into a forfeit. */
export class SeatedBot<T extends GameTypes> {
  /** What the strategy threw, if it did. */
  error: unknown;
  readonly #game: Game<T>;
  readonly #strategy: Strategy<T>;
  readonly #seat: Seat;
  readonly #seed: string;
  readonly #breathe: Breathe | undefined;
  readonly #teams: Teams | null | undefined;
  #generators: Random | undefined;
  #chooser: Chooser<T> | undefined;

  constructor(
    game: Game<T>,
    strategy: Strategy<T>,
    seat: Seat,
    seed: string,
    breathe?: Breathe,
    teams?: Teams | null,
  ) {
    this.#teams = teams;
    this.#game = game;
    this.#strategy = strategy;
    this.#seat = seat;
    this.#seed = seed;
    this.#breathe = breathe;
  }

  /** A synchronous strategy gets a synchronous decision, which spares simulations a promise for every move. */
  decide(situation: Situation<T>, movesPlayed: number): Decision<T> | Promise<Decision<T>> {
    const unasked = botMoveIn(this.#game, situation.moves);
    if (unasked !== undefined) return unasked;
    this.#generators ??= randomForSeat(this.#seed, "bot", this.#seat);
    // A generator for each move, so that undoing or resuming a game repeats the bot's choices.
    const turn = turnFor(
      this.#game,
      situation,
      this.#seat,
      this.#generators.fork(movesPlayed),
      this.#breathe,
      this.#teams,
    );
    // The turn's own lists are the bot's to change.
    const choices = {
      moves: situation.moves,
      amount: turn.amount,
      pick: turn.pick,
      unlistedMoves: this.#game.rules.unlistedMoves ?? [],
    };
    try {
      this.#chooser ??= chooserOf(this.#strategy);
      const answer = this.#chooser.choose(turn);
      if (!isPromised(answer)) return this.#judge(answer, choices);
      return Promise.resolve(answer).then(
        (move) => this.#judge(move, choices),
        (error: unknown) => this.#failed(error),
      );
    } catch (error) {
      return this.#failed(error);
    }
  }

  #judge(answer: unknown, choices: Choices): Decision<T> {
    const { amount, pick } = choices;
    if (typeof answer === "string" && isLegal(answer, choices)) return canonicalPick(answer, pick) ?? answer;
    const range = amount ? ` "${amount.move}" takes a whole number from ${amount.min} to ${amount.max}.` : "";
    const things = pick ? ` "${pick.move}" takes ${pick.count} of the things in "from".` : "";
    return {
      seat: this.#seat,
      why: `It answered ${quoted(answer)}, which is not a legal move.${range}${things}`,
    };
  }

  #failed(error: unknown): Forfeit {
    // A script that goes wrong is a mistake in a test, and must not pass for a lost game.
    if (error instanceof ParlourError && error.code === "bad-script") throw error;
    // Nor is a search to blame for a fault that it meets in the game's chart.
    if (error instanceof ParlourError && error.code === "bad-game" && this.#game.rules.imagine) throw error;
    this.error = error;
    return { seat: this.#seat, why: whyItForfeits(error).slice(0, LONGEST_REASON) };
  }
}

export function whyItForfeits(error: unknown): string {
  if (error instanceof Foul) return error.message;
  if (error instanceof TypeError && WRITE_TO_FROZEN.test(error.message)) {
    return `It tried to change its view, or something else read-only: ${error.message}`;
  }
  return `It threw an error: ${messageOf(error)}`;
}
