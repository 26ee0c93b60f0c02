import type { GameTypes, PlayedMove } from "@parlour/core";
import type { Table } from "./table.ts";

export const PAUSE_MS = 1400;
/** Playing out gathers pace with each move, up to a limit, because a game can be very long. */
const HURRY = { first: 2, perMove: 1.3, limit: 35 };

/** `manual` leaves moves such as `flip` to people. The other two play them: at an even pace, or ever faster. */
export type Pace = "manual" | "steady" | "hurried";

/** Plays the moves that need no person, with a pause before each so that they can be followed. */
export class Pacer<T extends GameTypes> {
  speed = 1;
  readonly #onPlayed: (table: Table<T>, played: PlayedMove<T> | null) => void;
  #pace: Pace = "manual";
  #hurry = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onPlayed` gets null for a forfeit. */
  constructor(onPlayed: (table: Table<T>, played: PlayedMove<T> | null) => void) {
    this.#onPlayed = onPlayed;
  }

  get pace(): Pace {
    return this.#pace;
  }

  set pace(pace: Pace) {
    this.#pace = pace;
    this.#hurry = pace === "hurried" ? HURRY.first : 1;
  }

  get isRunning(): boolean {
    return this.#pace !== "manual";
  }

  /** How many times faster than normal things are going. */
  get tempo(): number {
    return this.speed * this.#hurry;
  }

  /** Drops whatever was planned, and plans the next move if it needs no person. */
  plan(table: Table<T>): void {
    this.cancel();
    if (!table.canGoOn) {
      this.#hurry = 1;
      return;
    }
    // With nobody at the table, a pause has to hold the bots too.
    const isAnswering = table.bots.isToMove && table.people.length > 0;
    if (this.isRunning || isAnswering) {
      this.#timer = setTimeout(() => void this.#move(table), PAUSE_MS / this.tempo);
    }
  }

  /** Stops the timer, and disowns any answer that a bot is still thinking about. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #move(table: Table<T>): Promise<void> {
    const timer = this.#timer;
    const decision = await table.bots.decide();
    if (decision === null || timer !== this.#timer) return;
    if (this.#pace === "hurried") this.#hurry = Math.min(this.#hurry * HURRY.perMove, HURRY.limit);
    this.#onPlayed(table, table.bots.play(decision));
  }
}
