const SLOWEST = 900;
const FASTEST = 60;

/**
 * The pace of a long game that nobody is asked about. It starts slowly enough to follow, speeds up, and then shows
 * ever fewer of the moves, so that even ten thousand take only seconds.
 */
export class FrameRate {
  #delay: number;
  #movesPerFrame = 1;
  #movesUnshown = 0;

  constructor(start: "slow" | "fast") {
    this.#delay = start === "slow" ? SLOWEST : FASTEST;
  }

  /** Call once for each move. Gives the milliseconds to show it for, or null if it isn't to be shown. */
  next(): number | null {
    if (++this.#movesUnshown < Math.floor(this.#movesPerFrame)) return null;
    this.#movesUnshown = 0;
    if (this.#delay <= FASTEST) this.#movesPerFrame *= 1.05;
    this.#delay = Math.max(FASTEST, this.#delay * 0.85);
    return this.#delay;
  }
}
