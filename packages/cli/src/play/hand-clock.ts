import type { Clock } from "@parlour/table/internal";
import { breathe } from "../terminal/interrupt.ts";

/** A clock that the terminal turns by hand, so that the table never gets ahead of what has been shown. */
export class HandClock implements Clock {
  readonly breathe = breathe;
  #due: (() => Promise<void>) | undefined;

  get isDue(): boolean {
    return this.#due !== undefined;
  }

  schedule(move: () => Promise<void>): () => void {
    this.#due = move;
    return () => (this.#due = undefined);
  }

  /** Lets the table make its next move. */
  readonly tick = async (): Promise<void> => this.#due?.();
}
