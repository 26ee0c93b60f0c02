const TICK = 0;
const GAME = 1;
const DECISIONS = 2;
/** Where the choices begin. They are wider than the three cells above, since an amount can pass 32 bits. */
const CHOICES_BYTE = 16;

/** In milliseconds. */
const LOOK_EVERY = 25;

export interface OpenDecision {
  readonly game: number;
  /** The decisions before it in that game, each as `MoveNumbers` numbers it. */
  readonly choices: readonly number[];
}

/**
 * A worker's decisions in the game that it is playing, in shared memory. They can be read while the worker is stuck, and
 * after it is gone, which is how a bot's endless loop costs it one game and nothing more.
 */
export class DecisionLog {
  readonly memory: SharedArrayBuffer;
  readonly #cells: Int32Array;
  readonly #choices: Float64Array;

  constructor(memory: SharedArrayBuffer) {
    this.memory = memory;
    this.#cells = new Int32Array(memory);
    this.#choices = new Float64Array(memory, CHOICES_BYTE);
  }

  static forGamesOf(maxMoves: number): DecisionLog {
    return new DecisionLog(new SharedArrayBuffer(CHOICES_BYTE + maxMoves * Float64Array.BYTES_PER_ELEMENT));
  }

  /** A different number for each decision while a bot is thinking, and null in between. */
  get decisionId(): number | null {
    const tick = Atomics.load(this.#cells, TICK);
    return tick % 2 === 0 ? null : tick;
  }

  get decisionsMade(): number {
    return Atomics.load(this.#cells, TICK) >>> 1;
  }

  /** The decision that a bot is thinking about, if one is. */
  get openDecision(): OpenDecision | null {
    const { decisionId } = this;
    if (decisionId === null) return null;
    const game = Atomics.load(this.#cells, GAME);
    const choices = [...this.#choices.subarray(0, Atomics.load(this.#cells, DECISIONS) - 1)];
    // The worker may have moved on while this was being read.
    return this.decisionId === decisionId ? { game, choices } : null;
  }

  /** Calls `onOverdue` for as long as one decision has been open for more than `limit` milliseconds. */
  watch(limit: number, onOverdue: (decision: OpenDecision) => void): NodeJS.Timeout {
    let seen: { decisionId: number | null; since: number } = { decisionId: null, since: 0 };
    return setInterval(() => {
      const { decisionId } = this;
      if (decisionId !== seen.decisionId) seen = { decisionId, since: performance.now() };
      if (decisionId === null || performance.now() - seen.since <= limit) return;
      const decision = this.openDecision;
      if (decision && this.decisionId === decisionId) onOverdue(decision);
    }, LOOK_EVERY);
  }

  beginDecision(game: number): void {
    const isSameGame = Atomics.exchange(this.#cells, GAME, game) === game;
    Atomics.store(this.#cells, DECISIONS, isSameGame ? Atomics.load(this.#cells, DECISIONS) + 1 : 1);
    Atomics.add(this.#cells, TICK, 1);
  }

  endDecision(choice: number): void {
    this.#choices[Atomics.load(this.#cells, DECISIONS) - 1] = choice;
    Atomics.add(this.#cells, TICK, 1);
  }
}
