import {
  at,
  Random,
  randomMove,
  type Forfeit,
  type Game,
  type GameTypes,
  type Outcome,
  type Seat,
  type Setup,
  type Stepper,
} from "@parlour/core";
import { checkPosition, inputFor, outcomeOfForfeit } from "@parlour/core/internal";
import { startFor } from "../contract/game-start.ts";
import { SeatedBot, type Decision } from "../contract/seated-bot.ts";
import type { Attendant, Strategy } from "../contract/strategy.ts";

export const DEFAULT_MAX_MOVES = 10_000;

/** One game between bots, on the stepper. */
export class GameRun<T extends GameTypes> {
  readonly stepper: Stepper<T>;
  readonly moves: T["move"][] = [];
  forfeit: Forfeit | null = null;
  readonly #game: Game<T>;
  readonly #setup: Setup<T>;
  readonly #strategies: readonly Strategy<T>[];
  readonly #bots: SeatedBot<T>[];
  #decisionsLeft: number;

  constructor(game: Game<T>, setup: Setup<T>, strategies: readonly Strategy<T>[], maxDecisions: number) {
    this.#game = game;
    this.#setup = setup;
    this.#strategies = strategies;
    this.stepper = game.start(inputFor(setup));
    this.#bots = strategies.map((strategy, seat) => this.#seat(strategy, seat));
    this.#decisionsLeft = maxDecisions;
  }

  /** Null if the game was cut off. */
  get outcome(): Outcome | null {
    const { forfeit, stepper } = this;
    return forfeit
      ? outcomeOfForfeit(this.#game.rules, stepper, forfeit, this.#setup.options)
      : stepper.outcome;
  }

  /** What the bot that forfeited threw, if it did. */
  get error(): unknown {
    return this.forfeit ? at(this.#bots, this.forfeit.seat).error : undefined;
  }

  /** Makes a move for whoever is to move, without asking them. */
  force(move: T["move"]): void {
    this.stepper.play(move);
    this.moves.push(move);
  }

  /** Makes the first decisions at random. They depend on the seed alone, and not on who sits where. */
  openAtRandom(decisions: number): void {
    const { stepper } = this;
    const random = Random.seeded(this.#setup.seed, "opening");
    for (let left = decisions; left > 0 && stepper.moves.length > 0;) {
      if (stepper.toMove !== null) left--;
      this.force(randomMove(stepper, random));
    }
  }

  /** Plays to the end, or until the decisions run out. Gives a promise only if a strategy does. */
  play(): Promise<void> | undefined {
    return this.#strategies.some(({ attend }) => attend) ? this.#playAttended() : this.#playOn();
  }

  async #playAttended(): Promise<void> {
    const attendants = new Map<Seat, Attendant<T>>();
    try {
      for (const [seat, bot] of this.#strategies.entries()) {
        if (!bot.attend) continue;
        const attendant = await bot.attend(startFor(this.#game, this.#setup, seat));
        attendants.set(seat, attendant);
        const seated = { name: bot.name, create: () => attendant };
        this.#bots[seat] = this.#seat(seated, seat);
      }
      await this.#playOn();
    } finally {
      for (const [seat, attendant] of attendants)
        attendant.leave({ outcome: this.outcome, view: this.stepper.view(seat) });
    }
  }

  #seat(strategy: Strategy<T>, seat: Seat): SeatedBot<T> {
    const { options, seed } = this.#setup;
    return new SeatedBot(this.#game, strategy, seat, seed, undefined, this.#game.rules.teams?.(options));
  }

  /** To check the rules' answers at every move would be slow, so that waits for the end, or for something to go wrong. */
  #playOn(): Promise<void> | undefined {
    let waiting: Promise<void> | undefined;
    try {
      waiting = this.#playToPause();
    } catch (error) {
      this.#checkPosition();
      throw error;
    }
    if (!waiting) this.#checkPosition();
    return waiting;
  }

  #checkPosition(): void {
    const { stepper } = this;
    const isOver = this.#game.machine.root.states[stepper.value]?.type === "final";
    checkPosition(this.#game.rules, this.#setup.options, stepper, isOver);
  }

  #playToPause(): Promise<void> | undefined {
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
    await this.#playOn();
  }

  #carryOut(decision: Decision<T>): void {
    if (typeof decision === "string") this.force(decision);
    else this.forfeit = decision;
  }
}
