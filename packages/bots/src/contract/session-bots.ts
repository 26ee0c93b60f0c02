import type { GameTypes, PlayedMove, Session } from "@parlour/core";
import { checkStrategy } from "./check-strategy.ts";
import { SeatedBot, type Decision } from "./seated-bot.ts";
import type { Breathe, Strategy } from "./strategy.ts";

export interface Patience {
  /** Awaited now and then during a long search. It changes no choice. */
  readonly breathe?: Breathe;
}

/**
 * The bots at a session's table. Deciding and playing are separate steps, so that a frontend can pause between
 * them, or drop an answer that an undo has overtaken.
 */
export class SessionBots<T extends GameTypes = GameTypes> {
  readonly #session: Session<T>;
  readonly #bots: (SeatedBot<T> | null)[];

  /** `strategies` has one for each seat, and null for a person. */
  constructor(session: Session<T>, strategies: readonly (Strategy<T> | null)[], { breathe }: Patience = {}) {
    const { game, setup } = session;
    this.#session = session;
    this.#bots = strategies.map(
      (strategy, seat) =>
        strategy && new SeatedBot(game, checkStrategy(game, strategy), seat, setup.seed, breathe),
    );
  }

  /** Whether the next move is a bot's decision. */
  get isToMove(): boolean {
    return this.#botToMove !== null;
  }

  /** The next move if no person need decide it: a bot's decision, or a move such as `flip`. Otherwise null. */
  async decide(): Promise<Decision<T> | null> {
    const session = this.#session;
    if (session.toMove === null) return session.moves[0] ?? null;
    return (await this.#botToMove?.decide(session, session.moveCount)) ?? null;
  }

  /** Carries a decision out. A forfeit ends the game, and gives null. */
  play(decision: Decision<T>): PlayedMove<T> | null {
    if (typeof decision === "string") return this.#session.play(decision);
    this.#session.forfeit(decision.seat, decision.why);
    return null;
  }

  get #botToMove(): SeatedBot<T> | null {
    const { toMove } = this.#session;
    return toMove === null ? null : (this.#bots[toMove] ?? null);
  }
}
