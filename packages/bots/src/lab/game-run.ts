import type { Forfeit, Game, GameTypes, Outcome, Setup, Stepper } from "@parlour/core";
import { at } from "@parlour/core/internal/basics";
import { inputFor, outcomeOfForfeit } from "@parlour/core/internal/engine";
import { SeatedBot, type Decision } from "../contract/seated-bot.ts";
import type { Strategy } from "../contract/strategy.ts";

export const DEFAULT_MAX_MOVES = 10_000;

/** One game between bots, on the stepper. */
export class GameRun<T extends GameTypes> {
  readonly stepper: Stepper<T>;
  readonly moves: T["move"][] = [];
  forfeit: Forfeit | null = null;
  readonly #game: Game<T>;
  readonly #bots: SeatedBot<T>[];
  #decisionsLeft: number;

  constructor(game: Game<T>, setup: Setup<T>, strategies: readonly Strategy<T>[], maxDecisions: number) {
    this.#game = game;
    this.stepper = game.start(inputFor(setup));
    this.#bots = strategies.map((strategy, seat) => new SeatedBot(game, strategy, seat, setup.seed));
    this.#decisionsLeft = maxDecisions;
  }

  /** Null if the game was cut off. */
  get outcome(): Outcome | null {
    const { forfeit, stepper } = this;
    return forfeit
      ? outcomeOfForfeit(this.#game.rules, stepper, forfeit, this.#bots.length)
      : stepper.outcome;
  }

  /** Plays to the end, or until the decisions run out. Gives a promise only if a strategy does. */
  play(): Promise<void> | undefined {
    const { stepper } = this;
    while (!this.forfeit) {
      const onlyMove = stepper.moves[0];
      if (onlyMove === undefined) return;
      const seat = stepper.toMove;
      if (seat !== null && this.#decisionsLeft-- <= 0) return;
      const decision = seat === null ? onlyMove : at(this.#bots, seat).decide(stepper, this.moves.length);
      if (typeof decision === "object" && decision instanceof Promise) return this.#playOnAfter(decision);
      this.#carryOut(decision);
    }
    return;
  }

  async #playOnAfter(decision: Promise<Decision<T>>): Promise<void> {
    this.#carryOut(await decision);
    await this.play();
  }

  #carryOut(decision: Decision<T>): void {
    if (typeof decision === "string") {
      this.stepper.play(decision);
      this.moves.push(decision);
    } else {
      this.forfeit = decision;
    }
  }
}
